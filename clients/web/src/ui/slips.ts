// The first half of a double click changes the page, so the second would press whatever has come
// under the finger: the next card, or a bid where "Next hand" was.

const DOUBLE_PRESS_MILLISECONDS = 450;
const FINGER_PIXELS = 32;

interface Press {
  control: Element | null;
  x: number;
  y: number;
  at: number;
}

/** Makes a double click, a double tap or a held Enter count as one press, all over the page. */
export function ignoreSlips(): void {
  let last: Press | undefined;
  const onClick = (event: MouseEvent) => {
    // A key's click has no place. Fields, and controls marked so, have a use for two clicks.
    const target = event.target as Element;
    if (event.detail === 0 || target.closest("label, input, select, [data-repeats]")) return;
    const { clientX: x, clientY: y } = event;
    // The time of the press itself: a busy page may hear of it much later.
    const press = { control: target.closest("button"), x, y, at: event.timeStamp };
    if (last && repeats(press, last)) swallow(event);
    else last = press;
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.repeat && event.key === "Enter") swallow(event);
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
  // Two clicks with a field filled in between them are no double click.
  addEventListener("input", () => (last = undefined), { capture: true });
}

function repeats(press: Press, last: Press): boolean {
  const soon = press.at - last.at < DOUBLE_PRESS_MILLISECONDS;
  const near = Math.hypot(press.x - last.x, press.y - last.y) < FINGER_PIXELS;
  // Neighbouring cards are picked in quick succession, and picking one moves no other.
  const picking = last.control?.isConnected && last.control.ariaPressed === "true";
  return soon && near && !(picking && press.control !== last.control);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
