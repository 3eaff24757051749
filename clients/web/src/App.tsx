import { Lobby } from "./lobby/Lobby";
import { place } from "./place";
import { Arrival } from "./table/Arrival";

export function App() {
  const link = place.value;
  return link.game ? (
    <Arrival key={JSON.stringify(link)} gameId={link.game} link={link} />
  ) : (
    <Lobby />
  );
}
