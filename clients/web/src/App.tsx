import { Lobby } from "./lobby/Lobby";
import { place } from "./place";
import { Arrival } from "./table/Arrival";

export function App() {
  const { gameId, inviteKey } = place.value;
  return gameId ? <Arrival key={gameId} gameId={gameId} inviteKey={inviteKey} /> : <Lobby />;
}
