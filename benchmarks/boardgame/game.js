// One hand of a plain four-player trick game: follow suit, and the highest card takes the trick.
const { INVALID_MOVE } = require("boardgame.io/core");

const RANKS = "23456789TJQKA";
const PACK = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @typedef {{ hands: string[][], trick: string[], tricks: number[], next: number }} Table */

/** @type {(hand: string[], trick: string[]) => string[]} */
function playable(hand, trick) {
  const following = hand.filter((card) => card[1] === trick[0]?.[1]);
  return following.length > 0 ? following : hand;
}

/** @type {(trick: string[]) => number} */
function winningPlace(trick) {
  const ranks = trick.map((card) => (card[1] === trick[0][1] ? RANKS.indexOf(card[0]) : -1));
  return ranks.indexOf(Math.max(...ranks));
}

/** @type {import("boardgame.io").Game<Table>} */
const game = {
  name: "tricks",
  disableUndo: true,
  setup: ({ random }) => {
    const pack = random.Shuffle(PACK);
    const hands = [0, 1, 2, 3].map((seat) => pack.slice(13 * seat, 13 * seat + 13));
    return { hands, trick: [], tricks: [0, 0, 0, 0], next: 0 };
  },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }, card) => {
        const seat = Number(playerID);
        if (!playable(G.hands[seat], G.trick).includes(card)) return INVALID_MOVE;
        G.hands[seat] = G.hands[seat].filter((held) => held !== card);
        G.trick.push(card);
        G.next = (seat + 1) % 4;
        if (G.trick.length === 4) {
          G.next = (G.next + winningPlace(G.trick)) % 4;
          G.tricks[G.next] += 1;
          G.trick = [];
        }
      },
    },
  },
  turn: { maxMoves: 1, order: { first: () => 0, next: ({ G }) => G.next } },
  endIf: ({ G }) => G.hands.every((hand) => hand.length === 0),
  playerView: ({ G, playerID }) => ({
    ...G,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : [])),
  }),
};

module.exports = { game, playable };
