const STROKES = {
  close: "M6 6l12 12M18 6 6 18",
  scores: "M5 3h14v18H5zM5 8h14M12 8v13",
  players:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7m3 4c2 1 3 3 3 5",
  settings: "M4 7h16M4 17h16M9 4v6m6 4v6",
  hint: "M9 17h6m-5 4h4M9 17c0-4-3-4-3-8a6 6 0 0 1 12 0c0 4-3 4-3 8",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zm0-14v5l3 2",
  turn: "M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",
  bot: "M5 8h14v11H5zM12 8V4M9.5 12.5v1m5-1v1M2 12v3m20-3v3",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
