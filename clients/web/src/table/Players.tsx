import { useState } from "preact/hooks";
import { seatName, sideName, words } from "../i18n";
import { tableLink } from "../place";
import { leaveSeat, seatLink } from "../play/seats";
import type { Session } from "../play/session";
import { playerName } from "../storage";
import { TextField } from "../ui/fields";
import { useNow } from "../ui/hooks";
import { beforeFirstDeal, partnersOf, underWay, yetToAgree } from "./seating";
import { hasFreeSeat, seatOffers } from "./seatOffers";

/** Who sits where, with the invite link. */
export function Players({ session }: { session: Session }) {
  const t = words();
  const { view, table } = session;
  const { gameId, inviteKey: invite } = table.save();
  return (
    <>
      {invite && (
        <LinkToCopy label={t.inviteLink} note={t.sendLink} link={tableLink(gameId, { invite })} />
      )}
      {invite && view.seat === undefined && hasFreeSeat(view) && (
        <TextField label={t.yourName} text={playerName} />
      )}
      <SeatList session={session} />
      {view.rated && <p class="small">{view.counted ? t.counted : t.notCounted}</p>}
    </>
  );
}

export function SeatList({ session }: { session: Session }) {
  const now = useNow();
  const { view } = session;
  return (
    <ol class="players">
      {view.seats.map(({ open }, seat) => (
        <li key={seat} data-open={open}>
          <div>
            <bdi>{seatName(view, seat)}</bdi>
            <span class="small">{notesOn(session, seat).filter(Boolean).join(" · ")}</span>
          </div>
          {seatOffers(session, seat, now).map(([label, act]) => (
            <button key={label} type="button" onClick={act}>
              {label}
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}

function notesOn(session: Session, seat: number) {
  const t = words();
  const { view } = session;
  const { name = "", bot, left, agreed } = view.seats[seat] ?? {};
  const partners = partnersOf(view, seat);
  const connected = isConnected(session, seat);
  return [
    seat === view.seat && name && t.you,
    left && t.left(name),
    agreed && beforeFirstDeal(view) && t.agreed,
    yetToAgree(view).includes(seat) && t.yetToAgree,
    connected !== undefined && (connected ? t.connected : t.away),
    bot && (t.botLevels[bot] ?? bot),
    partners.length > 0 && t.partnerOf(sideName(view, partners)),
  ];
}

/** Undefined where it is not known, or no other person holds the seat. */
export function isConnected({ view, line }: Session, seat: number): boolean | undefined {
  const { held, bot, name } = view.seats[seat] ?? {};
  const person = held && (!bot || name) && seat !== view.seat;
  return person && !line.down.value ? line.present.value?.includes(seat) : undefined;
}

/** What a player can do with their own seat at a stored table: move it, or give it up. */
export function OwnSeat({ session }: { session: Session }) {
  const t = words();
  const { view, table } = session;
  const { seat } = view;
  if (seat === undefined || !table.stored) return null;
  const { inviteKey, hostKey } = table.save();
  const resigning = underWay(view);
  const leave = () =>
    confirm(resigning ? t.confirmResign : t.confirmLeave) && leaveSeat(session, seat);
  return (
    <>
      <details>
        <summary>{t.otherDevice}</summary>
        <LinkToCopy label={t.seatLink} note={t.openElsewhere} link={seatLink(session, seat)} />
      </details>
      {/* A game that the player began against bots is simply left alone. */}
      {(inviteKey ?? !hostKey) && (
        <button onClick={() => void leave()}>{resigning ? t.resign : t.leave}</button>
      )}
    </>
  );
}

function LinkToCopy({ label, note, link }: Record<"label" | "note" | "link", string>) {
  const t = words();
  const [copied, setCopied] = useState(false);
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <div class="link">
      <p class="small">{note}</p>
      <input
        readOnly
        aria-label={label}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {/* A page served over plain HTTP has no clipboard; there the link is copied by hand. */}
      {isSecureContext && <button onClick={() => void copy()}>{copied ? t.copied : t.copy}</button>}
    </div>
  );
}
