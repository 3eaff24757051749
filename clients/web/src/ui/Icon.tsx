const STROKES = {
  close: "M6 6l12 12M18 6 6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M4 10h11a5 5 0 0 1 0 10h-4M4 10l5-5m-5 5 5 5",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  review: "M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14zm5-2 6 6",
  reverse: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  target: "M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14zm0-17v6m0 8v6M2 12h6m8 0h6",
  jump: "M5 5l7 7-7 7m8-14 7 7-7 7",
  shield: "M12 3l8 3c0 8-3 13-8 15-5-2-8-7-8-15z",
  pause: "M8 5v14m8-14v14",
  star: "M12 3v18M4 7.5l16 9m-16 0 16-9",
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
