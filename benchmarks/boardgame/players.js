// node players.js PORT TABLES: on "seat" it connects four players to each of some new tables.
// On "play" it plays their hands out, and prints the number of moves.
const { createInterface } = require("node:readline");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { game, playable } = require("./game.js");

const [port, tables] = process.argv.slice(2).map(Number);

/** @typedef {ReturnType<typeof Client<import("./game.js").Table>>} Player */

/** @type {(matchID: string, seat: number) => Promise<Player>} */
function sit(matchID, seat) {
  const socketOpts = { transports: ["websocket"], forceNew: true };
  const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
  const playerID = String(seat);
  const player = Client({ game, numPlayers: 4, multiplayer, matchID, playerID, debug: false });
  return new Promise((resolve) => {
    player.subscribe((state) => state && resolve(player));
    player.start();
  });
}

/** @type {(player: Player) => Promise<number>} */
function playOut(player) {
  const answered = new Set();
  return new Promise((resolve) => {
    /** @type {Parameters<Player["subscribe"]>[0]} */
    const respond = (state) => {
      if (state?.ctx.gameover) {
        resolve(answered.size);
      } else if (state?.isActive && !answered.has(state.ctx.turn)) {
        answered.add(state.ctx.turn);
        player.moves.play(playable(state.G.hands[Number(player.playerID)], state.G.trick)[0]);
      }
    };
    player.subscribe(respond);
    respond(player.getState());
  });
}

async function main() {
  /** @type {Player[]} */
  const players = [];
  let matches = 0;
  for await (const command of createInterface({ input: process.stdin })) {
    if (command === "seat") {
      players.splice(0).forEach((player) => player.stop());
      for (let table = 0; table < tables; table++, matches++) {
        for (const seat of [0, 1, 2, 3]) players.push(await sit(`match-${matches}`, seat));
      }
      console.log("seated");
    } else {
      const moves = await Promise.all(players.map(playOut));
      console.log(moves.reduce((sum, count) => sum + count));
    }
  }
}

main();
