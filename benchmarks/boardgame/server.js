// node server.js PORT: boardgame.io's server with its default in-memory store.
const { Server } = require("boardgame.io/server");
const { game } = require("./game.js");

// It hands this to `listen`, which takes a host too: the peer stays on loopback.
const address = /** @type {never} */ ({ port: Number(process.argv[2]), host: "127.0.0.1" });

Server({ games: [game], origins: [] })
  .run({ port: address })
  .then(() => console.log("ready"));
