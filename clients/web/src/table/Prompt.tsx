import { promptOf } from "../board/parts";
import { isOut } from "../games/codes";
import { listOf, say, seatName, words } from "../i18n";
import type { Session } from "../play/session";
import { useNow } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { inPlay } from "./seating";

const HURRY_SECONDS = 10;

/** Whom the table waits for, and for how much longer. */
export function Prompt({ session }: { session: Session }) {
  const { view, deadline, replay } = session;
  const own = !replay.running.value && view.toAct.some((seat) => seat === view.seat);
  return (
    <div class="prompt" data-own={own}>
      <p role="status">{promptText(session, own)}</p>
      {deadline !== undefined && inPlay(view) && <Clock deadline={deadline} />}
    </div>
  );
}

function promptText({ view, line, call, replay }: Session, own: boolean): string {
  const t = words();
  const prompt = promptOf(view);
  // Whose turn it is may have changed unheard.
  if (line.down.value) return "";
  if (call.waiting.value) return t.callNow;
  if (own) return prompt ? say(prompt, view) : t.yourTurn;
  if (isOut(view) && inPlay(view)) return t.youAreOut;
  if (replay.running.value || view.toAct.length === 0) return "";
  return t.waitingFor(listOf(view.toAct.map((seat) => seatName(view, seat))));
}

export function Clock({ deadline }: { deadline: number }) {
  const left = Math.max(0, Math.ceil((deadline - useNow()) / 1000));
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
