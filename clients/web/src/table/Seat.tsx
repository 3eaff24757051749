import { Facts, SmallPile } from "../board/Facts";
import { boardOf, factsAbout, hasTricks, pilesAt } from "../board/parts";
import { CardBack, Chip } from "../cards/Card";
import { arrange } from "../cards/deck";
import { seatName, words } from "../i18n";
import type { Session } from "../play/session";
import { Icon } from "../ui/Icon";
import { isConnected } from "./Players";
import { Bubble } from "./Saying";
import { inPlay } from "./seating";

const MOST_BACKS = 13;

export function Seat({ session, seat }: { session: Session; seat: number }) {
  const t = words();
  const { view } = session;
  const player = view.seats[seat];
  if (!player) return null;
  const own = seat === view.seat;
  const partner = !own && view.seat !== undefined && view.seats[view.seat]?.side === player.side;
  const started = inPlay(view) || view.handsPlayed > 0;
  const name = seatName(view, seat);
  return (
    <section class="seat" aria-label={name} data-on-turn={view.toAct.includes(seat)}>
      {!own && <OthersCards cards={player.cards} count={player.cardCount} />}
      <div class="plate">
        <header>
          {player.bot && <Icon name="bot" />}
          <bdi title={name}>{name}</bdi>
          {boardOf(view).keepsScore && (
            <b class="total" title={t.total}>
              {player.total}
            </b>
          )}
        </header>
        <ul class="badges">
          {partner && <li class="partner">{t.partner}</li>}
          {isConnected(session, seat) === false && <li class="away">{t.away}</li>}
          {player.left && <li class="away">{t.left(player.name)}</li>}
          {!hasTricks(view) && player.cardCount > 0 && <li>{t.cards(player.cardCount)}</li>}
          {started && <Facts view={view} facts={factsAbout(view, seat)} />}
          {pilesAt(view, seat).map((pile, index) => (
            <SmallPile key={index} view={view} pile={pile} />
          ))}
        </ul>
        {view.dealer === seat && (
          <abbr class="dealer" title={t.dealer}>
            {t.dealer.charAt(0)}
          </abbr>
        )}
      </div>
      <Bubble session={session} seat={seat} />
    </section>
  );
}

function OthersCards({ cards, count }: { cards: string[]; count: number }) {
  if (cards.length > 0) {
    return (
      <div class="open-hand chips">
        {arrange(cards).map(({ id, card }) => (
          <Chip key={id} card={card} />
        ))}
      </div>
    );
  }
  const backs = Math.min(count, MOST_BACKS);
  return (
    <div class="fan" role="img" aria-label={words().cards(count)}>
      {Array.from({ length: backs }, (_, index) => (
        <span key={index} style={{ "--offset": index - (backs - 1) / 2 }}>
          <CardBack />
        </span>
      ))}
    </div>
  );
}
