import type { Event, MakaoView } from "cardwright-client";
import { Card, CardBack, Chip } from "../cards/Card";
import { words } from "../i18n";
import type { Session } from "../play/session";
import { DemandLabel } from "../table/MoveLabel";
import { towards } from "../table/seating";

const DISCARDS_SHOWN = 3;

/** Makao's stock and discards, with whatever the seat on turn must deal with. */
export function Piles({ session }: { session: Session }) {
  const t = words();
  const { view } = session;
  const table = view.makao;
  if (!table?.topDiscard) return null;
  // A draw that may take any number of cards is left to the button, which says so.
  const draw = table.onDraw?.values.count ? view.legalMoves.find((move) => move.draw) : undefined;
  const drew = session.replay.event.value?.drew;
  const history = session.replay.history.value;
  const discards = recentDiscards(history, table);
  const waiting = (session.call.waiting.value?.cards ?? []).map((card, index) => ({
    card,
    seat: view.seat,
    key: (discards.at(-1)?.key ?? 0) + 1 + index,
  }));
  return (
    <div class="piles">
      {/* The keyboard has the same move as a button beside the hand. */}
      <div class={draw ? "stock ready" : "stock"} onClick={() => draw && session.move(draw)}>
        {table.stockCount > 0 && <CardBack />}
        {drew && (
          <div key={history.length} class="drawn" style={towards(view, drew.seat, "to")}>
            <CardBack />
          </div>
        )}
        <span class="count" role="img" aria-label={`${t.stock}: ${t.cards(table.stockCount)}`}>
          {table.stockCount}
        </span>
      </div>
      <div class="discards" role="group" aria-label={t.discards}>
        {[...discards, ...waiting].slice(-DISCARDS_SHOWN).map(({ key, card, seat }) => (
          <div key={key} style={seat === undefined ? {} : towards(view, seat, "from")}>
            <Card card={card} />
          </div>
        ))}
      </div>
      <div class="notices">
        <Notices table={table} />
      </div>
    </div>
  );
}

function Notices({ table }: { table: MakaoView }) {
  const t = words();
  const { pending, amount, backwards, demand, demandTurns, face, topDiscard } = table;
  const pendingText = t.pending[pending]?.(amount);
  return (
    <>
      {pendingText && (
        <strong class="pending">
          {pendingText}
          {backwards && `, ${t.backwards}`}
        </strong>
      )}
      {demand && (
        <span>
          {t.demanded} <DemandLabel demand={demand} />
          {demandTurns > 1 && ` · ${t.turns(demandTurns)}`}
        </span>
      )}
      {face !== topDiscard && !demand && !pendingText && (
        <span>
          {t.playOn} <Chip card={face} />
        </span>
      )}
    </>
  );
}

/** The last cards seen played, so that a set shows whole. After a reload it is the top one. */
function recentDiscards(history: Event[], { topDiscard, discardCount }: MakaoView) {
  const seen = history
    .flatMap(({ dealt, moved, drew }) => {
      const cards = moved?.move?.play?.cards ?? [dealt?.face, drew?.played];
      return cards.flatMap((card) => (card ? [{ card, seat: (moved ?? drew)?.seat }] : []));
    })
    .map((discard, key) => ({ ...discard, key }));
  return seen.at(-1)?.card === topDiscard
    ? seen.slice(-Math.min(DISCARDS_SHOWN, discardCount))
    : [{ key: -1, card: topDiscard, seat: undefined }];
}
