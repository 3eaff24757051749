import { useEffect, useState } from "preact/hooks";
import { lookOf } from "../games";
import { listOf, seatName, words } from "../i18n";
import type { Session } from "../play/session";
import { Icon } from "../ui/Icon";
import { inPlay } from "./seating";

const HURRY_SECONDS = 10;

/** Whom the table waits for, and for how much longer. */
export function Prompt({ session }: { session: Session }) {
  const { view } = session;
  const own = !session.replay.running.value && view.toAct.some((seat) => seat === view.seat);
  const deadline = session.deadline.value;
  return (
    <div class="prompt" data-own={own}>
      <p role="status">{promptText(session, own)}</p>
      {deadline !== undefined && inPlay(view) && <Clock key={deadline} deadline={deadline} />}
    </div>
  );
}

function promptText({ view, connected, stalled, replay }: Session, own: boolean): string {
  const t = words();
  if (!connected.value || stalled.value) return t.reconnecting;
  if (own) return lookOf(view).prompt ?? t.yourTurn;
  if (replay.running.value || view.toAct.length === 0) return "";
  return t.waitingFor(listOf(view.toAct.map((seat) => seatName(view, seat))));
}

export function Clock({ deadline }: { deadline: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticking);
  }, []);
  const left = Math.max(0, Math.ceil((deadline - now) / 1000));
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  const [first, ...rest] = left < 3600 ? parts.slice(1) : parts;
  return (
    <span
      class="clock"
      role="timer"
      aria-label={words().turnClock}
      data-hurry={left <= HURRY_SECONDS}
    >
      <Icon name="clock" />
      {[first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":")}
    </span>
  );
}
