// node server.js PORT [POSTGRESQL_URL]: boardgame.io's server. With no URL, games are in memory.
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");
const { game } = require("./game.js");

const [port, url] = process.argv.slice(2);
// By default Sequelize logs every statement, and would drop its connections between rounds.
const db = url ? new PostgresStore(url, { logging: false, pool: { min: 5, max: 5 } }) : undefined;
// It hands this to `listen`, which takes a host too: the peer stays on loopback.
const address = /** @type {never} */ ({ port: Number(port), host: "127.0.0.1" });

Server({ games: [game], origins: [], db })
  .run({ port: address })
  .then(() => console.log("ready"));
