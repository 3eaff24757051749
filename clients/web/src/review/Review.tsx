import "./review.css";
import type { Move, ReviewedChoice, ReviewHandResponse, Rule, View } from "cardwright-client";
import { useCallback, useMemo, useState } from "preact/hooks";
import { Facts } from "../board/Facts";
import { trumpFact } from "../board/parts";
import { Chip } from "../cards/Card";
import { arrange } from "../cards/deck";
import { highTrumps } from "../games/codes";
import { explainHint, seatName, words } from "../i18n";
import type { Session } from "../play/session";
import { hasAdvice } from "../rulesets";
import { MoveLabel, PlayLabel } from "../table/MoveLabel";
import { inPlay } from "../table/seating";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { costliest, stepsOf, type Step } from "./steps";

export function ReviewButton({ session: { view, reviewing } }: { session: Session }) {
  // Other tables of a tournament may have the same cards.
  const withheld = view.directed && (view.seeded || view.givenDeal);
  if (view.seat === undefined || view.handsPlayed === 0) return null;
  if (withheld || !hasAdvice(view.ruleset)) return null;
  return (
    <button aria-haspopup="dialog" onClick={() => (reviewing.value = true)}>
      <Icon name="review" />
      {words().review}
    </button>
  );
}

/** Apart from its button, so that it stays open when another player deals. */
export function ReviewDialog({ session }: { session: Session }) {
  const { view, reviewing } = session;
  if (view.seat === undefined || !reviewing.value) return null;
  return (
    <Dialog title={words().review} onClose={() => (reviewing.value = false)}>
      <Review session={session} seat={view.seat} />
    </Dialog>
  );
}

/** The last finished hand: the seat's costliest choices, and every move with the cards face up. */
function Review({ session, seat }: { session: Session; seat: number }) {
  const { table, rules, ended } = session;
  // The board as that hand left it, if this page has seen it.
  const [view] = useState(ended.value ?? session.view);
  const load = useCallback(() => table.review(seat), [table, seat]);
  const { value: review, error } = useLoaded(load);
  if (review) return <Reviewed view={view} rules={rules.value} review={review} />;
  return error ? <Problem error={error} /> : <p role="status">{words().reviewing}</p>;
}

function Reviewed({
  view,
  rules,
  review,
}: {
  view: View;
  rules: Rule[];
  review: ReviewHandResponse;
}) {
  const t = words();
  const trump = inPlay(view) ? undefined : trumpFact(view);
  const steps = useMemo(() => stepsOf(view, review), [view, review]);
  const mistakes = costliest(review.choices);
  const [number, goTo] = useState(mistakes[0]?.number ?? 1);
  const step = steps[number - 1];
  return (
    <>
      <h3>{mistakes.length > 0 ? t.costliest : t.noMistakes}</h3>
      {review.skipped > 0 && <p>{t.partlyReviewed}</p>}
      <ol class="mistakes">
        {mistakes.map((choice) => (
          <li key={choice.number}>
            <button aria-current={choice.number === number} onClick={() => goTo(choice.number)}>
              <span class="small">{t.moveNumber(choice.number)}</span>
              <span>{choice.move && <MoveLabel view={view} move={choice.move} />}</span>
              <span class="small">{t.loss(Math.max(1, Math.round(choice.loss)))}</span>
            </button>
          </li>
        ))}
      </ol>
      <div class="stepper" data-repeats>
        <button aria-label={t.previousMove} disabled={number <= 1} onClick={() => goTo(number - 1)}>
          <Icon name="previous" />
        </button>
        <input
          type="range"
          aria-label={t.moveNumber(number)}
          min={1}
          max={steps.length}
          value={number}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <button
          aria-label={t.nextMove}
          disabled={number >= steps.length}
          onClick={() => goTo(number + 1)}
        >
          <Icon name="next" />
        </button>
      </div>
      {trump && (
        <ul class="effects">
          <Facts view={view} facts={[trump]} />
        </ul>
      )}
      {step && <Position names={view} trumps={highTrumps(rules)} step={step} />}
    </>
  );
}

const cardsIn = (move: Move | undefined) => (move?.play ?? move?.passCards)?.cards ?? [];

function Position({ names, trumps, step }: { names: View; trumps: string[]; step: Step }) {
  const t = words();
  const { number, view, laid, seats, moved, choice } = step;
  const better = choice?.loss ? cardsIn(choice.best) : [];
  return (
    <div class="position">
      <p role="status">
        <span class="small">{t.moveNumber(number)}</span> <bdi>{seatName(names, moved.seat)}</bdi>:{" "}
        {moved.move && <MoveLabel view={names} move={moved.move} />}
      </p>
      {choice && <Verdict view={names} choice={choice} />}
      <dl>
        <dt>{t.onTheTable}</dt>
        <dd>{laid.cards.length > 0 ? <PlayLabel view={names} play={laid} /> : "–"}</dd>
        {view.seats.map(({ cards }, seat) => [
          <dt key="name" data-on-turn={seat === moved.seat}>
            <bdi>{seatName(names, seat)}</bdi>
            {seats[seat]?.declared.map((move, index) => (
              <span key={index} class="small">
                <MoveLabel view={names} move={move} />
              </span>
            ))}
            {seats[seat] && <span class="small">{t.tricks(seats[seat].tricks)}</span>}
          </dt>,
          <dd key="cards" class="chips face-up">
            {arrange(cards, trumps).map(({ id, card }) => (
              <span
                key={id}
                data-moved={seat === moved.seat && cardsIn(moved.move).includes(card)}
                data-better={seat === moved.seat && better.includes(card)}
              >
                <Chip card={card} />
              </span>
            ))}
          </dd>,
        ])}
      </dl>
    </div>
  );
}

function Verdict({ view, choice }: { view: View; choice: ReviewedChoice }) {
  const t = words();
  const { loss, best } = choice;
  if (!loss || !best) return <p class="verdict">{explainHint(choice, view)}</p>;
  return (
    <p class="verdict mistake">
      <strong>
        {t.better} <MoveLabel view={view} move={best} />
      </strong>{" "}
      {explainHint(choice, view)}
    </p>
  );
}
