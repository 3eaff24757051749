// Play a hand over REST, on types that openapi-typescript generates from /openapi.json.
import createClient from "openapi-fetch";
import type { paths } from "./generated/openapi";

export async function playHand(baseUrl: string): Promise<number[]> {
  const client = createClient<paths>({ baseUrl });
  const bot = { bot: "tactics" };
  const { data: game, error } = await client.POST("/v1/games", {
    body: {
      ruleset: "hearts",
      hearts: { passing: false },
      seats: [{}, bot, bot, bot],
      stored: true,
    },
  });
  if (error) throw new Error(error.error.message);
  const asSeat = {
    params: { path: { gameId: game.gameId } },
    headers: { Authorization: `Bearer ${game.seatKeys[0]}` },
  };

  let reply = await client.POST("/v1/games/{gameId}:deal", { ...asSeat, body: {} });
  while (reply.data?.view.phase === "PHASE_PLAYING") {
    const body = { move: reply.data.view.legalMoves[0] };
    reply = await client.POST("/v1/games/{gameId}:move", { ...asSeat, body });
  }
  if (reply.error) throw new Error(reply.error.error.details[0].reason);
  return reply.data.view.seats.map((seat) => seat.total);
}
