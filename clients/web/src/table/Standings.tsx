import { listOf, signed, words } from "../i18n";
import type { Outcome } from "./outcome";

/** Each side's place and points, with the lines that the points came from. */
export function Standings({ outcome: { remark, standings } }: { outcome: Outcome }) {
  const t = words();
  const placed = standings.some(({ place }) => place > 0);
  const { points, total } = standings[0] ?? {};
  return (
    <>
      {remark && <p>{remark}</p>}
      <table class="sheet standings">
        <thead>
          <tr>
            {placed && <th>{t.place}</th>}
            <th class="who">{t.player}</th>
            {points !== undefined && <th>{t.thisHand}</th>}
            {total !== undefined && <th>{t.total}</th>}
          </tr>
        </thead>
        {standings.map((side, row) => (
          <tbody key={row} data-own={side.own}>
            <tr>
              {placed && <td>{side.place}</td>}
              <th class="who" scope="rowgroup">
                {listOf(side.names)}
              </th>
              {side.points !== undefined && <td>{signed(side.points)}</td>}
              {side.total !== undefined && (
                <td class="sum">{side.total.toLocaleString(t.locale)}</td>
              )}
            </tr>
            {side.lines.map((line, index) => (
              <tr key={index} class="line small">
                {placed && <td />}
                <td class="who">{line.text}</td>
                <td>{signed(line.points)}</td>
                <td />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </>
  );
}
