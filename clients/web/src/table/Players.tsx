import type { View } from "cardwright-client";
import { useState } from "preact/hooks";
import { lookOf } from "../games";
import { choiceName, optionName, seatName, words } from "../i18n";
import { tableLink } from "../place";
import type { Session } from "../play/session";
import { Problem } from "../ui/fields";

const STAND_IN_LEVEL = "tactics";

/** Who sits where, with the invite link and the buttons that hand a seat to a bot. */
export function Players({ session }: { session: Session }) {
  const t = words();
  const { view } = session;
  const { gameId, inviteKey, hostKey } = session.table.save();
  return (
    <>
      {inviteKey && <InviteLink link={tableLink(gameId, inviteKey)} />}
      <ol class="players">
        {view.seats.map(({ bot, open }, seat) => {
          const own = seat === view.seat;
          return (
            <li key={seat} data-open={open}>
              <bdi>{seatName(view, seat)}</bdi>
              {bot && <span class="small">{t.botLevels[bot] ?? bot}</span>}
              {inviteKey && (own || hostKey) && (
                <button onClick={() => void session.setSeat(seat, bot ? "" : STAND_IN_LEVEL)}>
                  {bot ? (own ? t.takeBack : t.removeBot) : open ? t.addBot : t.handToBot}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      <Problem error={session.error.value} />
    </>
  );
}

function InviteLink({ link }: { link: string }) {
  const t = words();
  const [copied, setCopied] = useState(false);
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <div class="invite">
      <p class="small">{t.sendLink}</p>
      <input
        readOnly
        aria-label={t.inviteLink}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {/* A page served over plain HTTP has no clipboard; there the link is copied by hand. */}
      {isSecureContext && <button onClick={() => void copy()}>{copied ? t.copied : t.copy}</button>}
    </div>
  );
}

export function RulesInForce({ view }: { view: View }) {
  const t = words();
  const options = { ...lookOf(view).options, maxHands: view.maxHands };
  return (
    <>
      <h3>{t.houseRules}</h3>
      <dl class="rules">
        {Object.entries(options).map(([field, value]) => (
          <div key={field}>
            <dt>{optionName(field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`))}</dt>
            <dd>{choiceName(value)}</dd>
          </div>
        ))}
      </dl>
      {(view.seeded || view.givenDeal) && <p class="small">{t.notShuffled}</p>}
    </>
  );
}
