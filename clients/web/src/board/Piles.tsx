import type { Event, Pile } from "cardwright-client";
import { Card, CardBack } from "../cards/Card";
import { say, words } from "../i18n";
import type { Session } from "../play/session";
import { towards } from "../table/seating";
import { labelOf, pilesAt } from "./parts";

const DISCARDS_SHOWN = 3;

interface Props {
  session: Session;
  pile: Pile;
}

/** The piles on the table, apart from the tricks. */
export function Piles({ session }: { session: Session }) {
  const drawers: Partial<Record<Pile["kind"], typeof Spread>> = {
    PILE_KIND_STOCK: Stock,
    PILE_KIND_DISCARDS: Discards,
  };
  return (
    <div class="piles">
      {pilesAt(session.view).map((pile, index) => {
        const Drawn = drawers[pile.kind] ?? Spread;
        return <Drawn key={index} session={session} pile={pile} />;
      })}
    </div>
  );
}

function Stock({ session, pile }: Props) {
  const { view, replay } = session;
  // A draw that may take any number of cards is left to the button, which says so.
  const label = labelOf(view, "draw");
  const draw = !label || label.values.count ? view.legalMoves.find(({ draw }) => draw) : undefined;
  const drew = replay.event.value?.drew;
  return (
    // The keyboard has the same move as a button beside the hand.
    <div class={draw ? "stock ready" : "stock"} onClick={() => draw && session.move(draw)}>
      {pile.count > 0 && <CardBack />}
      {drew && (
        <div key={replay.history.value.length} class="drawn" style={towards(view, drew.seat, "to")}>
          <CardBack />
        </div>
      )}
      <span
        class="count"
        role="img"
        aria-label={`${say(pile, view)}: ${words().cards(pile.count)}`}
      >
        {pile.count}
      </span>
    </div>
  );
}

function Discards({ session: { view, replay, call }, pile }: Props) {
  const discards = recentDiscards(replay.history.value, pile);
  const waiting = (call.waiting.value?.cards ?? []).map((card, index) => ({
    card,
    seat: view.seat,
    key: (discards.at(-1)?.key ?? 0) + 1 + index,
  }));
  return (
    <div class="discards" role="group" aria-label={say(pile, view)}>
      {[...discards, ...waiting].slice(-DISCARDS_SHOWN).map(({ key, card, seat }) => (
        <div key={key} style={seat === undefined ? {} : towards(view, seat, "from")}>
          {card ? <Card card={card} /> : <CardBack />}
        </div>
      ))}
    </div>
  );
}

/** The last cards seen played, so that a set shows whole. After a reload it is the top one. */
function recentDiscards(history: Event[], { cards, count }: Pile) {
  if (count === 0) return [];
  const top = cards.at(-1);
  const seen = history
    .flatMap(({ dealt, moved, drew }) => {
      const cards = moved?.move?.play?.cards ?? [dealt?.face, drew?.played];
      return cards.flatMap((card) => (card ? [{ card, seat: (moved ?? drew)?.seat }] : []));
    })
    .map((discard, key) => ({ ...discard, key }));
  return top && seen.at(-1)?.card === top
    ? seen.slice(-Math.min(DISCARDS_SHOWN, count))
    : [{ key: -1, card: top, seat: undefined }];
}

function Spread({ session: { view }, pile }: Props) {
  if (pile.count === 0) return null;
  const faceDown = pile.count - pile.cards.length;
  return (
    <figure class="spread" aria-label={say(pile, view)}>
      <figcaption>{say(pile, view)}</figcaption>
      <div>
        {faceDown > 0 && (
          <div class="stock">
            <CardBack />
            <span class="count">{faceDown}</span>
          </div>
        )}
        {pile.cards.map((card, index) => (
          <Card key={index} card={card} />
        ))}
      </div>
    </figure>
  );
}
