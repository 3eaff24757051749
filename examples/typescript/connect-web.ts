// Watch a game and play a hand of it from a browser, on stubs that buf generates.
import { ConnectError, createClient } from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import { GameService } from "./generated/cardwright_api/v1/game_service_pb";
import { Phase } from "./generated/cardwright_api/v1/view_pb";
import { ErrorInfoSchema } from "./generated/google/rpc/error_details_pb";

const TRANSPORTS = {
  connect: (baseUrl: string) => createConnectTransport({ baseUrl }),
  "connect-binary": (baseUrl: string) => createConnectTransport({ baseUrl, useBinaryFormat: true }),
  "grpc-web": (baseUrl: string) => createGrpcWebTransport({ baseUrl }),
};

export async function playHand(address: string, transport: keyof typeof TRANSPORTS) {
  const client = createClient(GameService, TRANSPORTS[transport](address));
  const bot = { bot: "tactics" };
  const { gameId, seatKeys } = await client.createGame({
    ruleset: "hearts",
    hearts: { passing: false },
    seats: [{}, bot, bot, bot],
    maxHands: 1,
    stored: true,
  });
  const asSeat = { headers: { Authorization: `Bearer ${seatKeys[0]}` } };

  const versions: number[] = [];
  for await (const { heartbeat, version, view } of client.watchGame({ gameId }, asSeat)) {
    if (heartbeat) continue;
    versions.push(version);
    if (view?.phase === Phase.OVER) break;
    if (view?.phase === Phase.WAITING) await client.deal({ gameId }, asSeat);
    else if (view?.legalMoves.length)
      await client.makeMove({ gameId, move: view.legalMoves[0] }, asSeat);
  }

  const { record } = await client.getRecord({ gameId }, asSeat);
  const lateMove = await client.play({ gameId, cards: ["QS"] }, asSeat).catch(reasonOf);
  const keyless = client.watchGame({ gameId })[Symbol.asyncIterator]();
  return { versions, record, refusals: [lateMove, await keyless.next().catch(reasonOf)] };
}

function reasonOf(error: unknown): string | undefined {
  return ConnectError.from(error).findDetails(ErrorInfoSchema)[0]?.reason;
}
