import type { GetHintResponse } from "cardwright-client";
import { Chip } from "../cards/Card";
import { explainHint, words } from "../i18n";
import { choicesOf, naming } from "../play/choices";
import { isForChoice } from "../play/picks";
import type { Session } from "../play/session";
import { describeCard } from "../rules/RuleList";
import { Problem } from "../ui/fields";
import { useFocusOnShow } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { LastOutcome } from "./BetweenHands";
import { Choices } from "./Choices";
import { Composer } from "./Composer";
import { MoveLabel } from "./MoveLabel";
import { inPlay } from "./seating";

/** What rises above the hand: a refusal, a hint, or a choice to be made. */
export function Tray({ session }: { session: Session }) {
  const { view } = session;
  const hint = session.hint.value;
  const picked = session.picks.value.map(({ card }) => card);
  const choices = naming(choicesOf(view), picked);
  const playing = picked.some((card) => !isForChoice(view, card));
  const composing = playing && !view.passCount && !session.call.waiting.value;
  return (
    <div class="tray">
      {inPlay(view) && <LastOutcome session={session} />}
      {inPlay(view) && <Refusal session={session} />}
      {hint && !session.call.waiting.value && <Hint session={session} hint={hint} />}
      {choices.length > 0 && !playing && (
        <Choices key={[view.turn, ...picked].join()} session={session} choices={choices} />
      )}
      {composing && <Composer session={session} />}
    </div>
  );
}

function Refusal({ session: { line, touched, rules } }: { session: Session }) {
  const powers = line.error.value ? describeCard(rules.value, touched.value) : "";
  return (
    <>
      {powers && (
        <p class="paper powers">
          <span>
            <Chip card={touched.value} /> {powers}
          </span>
        </p>
      )}
      <Problem error={line.error.value} />
    </>
  );
}

function Hint({ session, hint }: { session: Session; hint: GetHintResponse }) {
  const t = words();
  const { move } = hint;
  return (
    <aside ref={useFocusOnShow()} class="paper hint" aria-label={t.hint}>
      <p id="advice">
        <strong>{move && <MoveLabel view={session.view} move={move} />}</strong>{" "}
        {explainHint(hint, session.view)}
      </p>
      <button class="primary" aria-describedby="advice" onClick={() => move && session.move(move)}>
        {t.followHint}
      </button>
      <button class="tool" aria-label={t.close} onClick={() => (session.hint.value = undefined)}>
        <Icon name="close" />
      </button>
    </aside>
  );
}
