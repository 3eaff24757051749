import type { Score } from "cardwright-client";
import { useCallback } from "preact/hooks";
import { sideName, words } from "../i18n";
import type { Session } from "../play/session";
import { ReviewButton } from "../review/Review";
import { Loading } from "../ui/fields";
import { useLoaded } from "../ui/hooks";
import { sides } from "./seating";

export function ScoreSheet({ session }: { session: Session }) {
  // A hand that ends while the sheet is open makes it load again.
  return (
    <>
      <Sheet key={session.view.handsPlayed} session={session} />
      <ReviewButton session={session} />
    </>
  );
}

function Sheet({ session: { table, view } }: { session: Session }) {
  const t = words();
  const loaded = useLoaded<Score>(useCallback(() => table.score(), [table]));
  const score = loaded.value;
  if (!score) return <Loading {...loaded} />;
  const columns = sides(view);
  const row = (label: string | number, figures: number[]) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {columns.map(([seat]) => (
        <td key={seat}>{figures[seat]}</td>
      ))}
    </tr>
  );
  return (
    <div class="scroll" tabIndex={0} role="group" aria-label={t.scores}>
      <table class="sheet">
        <thead>
          <tr>
            <th>{t.hand}</th>
            {columns.map((seats) => (
              <th key={seats[0]}>{sideName(view, seats)}</th>
            ))}
          </tr>
        </thead>
        <tbody>{score.hands.map(({ points }, index) => row(index + 1, points))}</tbody>
        <tfoot>
          {row(t.total, score.totals)}
          {score.bags.some(Boolean) && row(t.bagsCarried, score.bags)}
        </tfoot>
      </table>
    </div>
  );
}
