import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bidName, verbName, words } from "../i18n";
import { branches, type Choice } from "../play/choices";
import type { Session } from "../play/session";
import { moveFocus } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { ActionLabel, ArgLabel, SeatLabel } from "./MoveLabel";

/** Chooses a move a word at a time: "ask", then a seat, then a rank. */
export function Choices({ session, choices }: { session: Session; choices: Choice[] }) {
  const t = words();
  const { view } = session;
  const [narrowed, narrow] = useState<Choice[]>();
  // The panel takes the focus, not its first button, so that a stray Enter does not bid nil.
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), [narrowed]);

  const { at, groups } = branches(narrowed ?? choices);
  const [first] = narrowed ?? choices;
  if (!first) return null;
  const label = ({ move: { bid }, verb, args, kinds }: Choice) => {
    const [arg, kind] = [args[at - 1] ?? "", kinds[at - 1]];
    if (at === 0) return verbName(verb);
    if (bid) return bid.tricks || bidName(bid);
    if (kind === "seat") return <SeatLabel view={view} seat={Number(arg)} />;
    return <ArgLabel view={view} arg={arg} kind={kind} />;
  };
  const soFar = { ...first, args: first.args.slice(0, at - 1) };
  return (
    <div
      ref={panel}
      tabIndex={-1}
      class="paper choices"
      role="group"
      aria-label={at > 0 ? verbName(first.verb) : t.yourPlay}
      onKeyDown={moveFocus}
    >
      {first.move.action && at > 0 && (
        <strong>
          <ActionLabel view={view} action={soFar} />
        </strong>
      )}
      {groups.map(([choice = first, ...others]) => (
        <button
          key={choice.move.text}
          onClick={() =>
            others.length > 0 || (at < choice.args.length && !isPicked(session))
              ? narrow([choice, ...others])
              : session.move(choice.move)
          }
        >
          {label(choice)}
        </button>
      ))}
      {narrowed && (
        <button class="tool" aria-label={t.cancel} onClick={() => narrow(undefined)}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

/** A card of the hand has already said the rest. */
const isPicked = ({ picks }: Session) => picks.value.length > 0;
