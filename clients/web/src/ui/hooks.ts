import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { outlast, STALL_MILLISECONDS } from "../api";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
  /** It is taking so long that the server must be away. */
  stalled?: boolean;
}

/** The result of `load`, which runs again whenever it changes, and waits out an outage. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<Loaded<T>>({});
  useEffect(() => {
    const leaving = new AbortController();
    const stalling = setTimeout(
      () => setResult((before) => ({ ...before, stalled: true })),
      STALL_MILLISECONDS,
    );
    const settle = (settled: Loaded<T>) => {
      clearTimeout(stalling);
      if (!leaving.signal.aborted) setResult(settled);
    };
    outlast(load, leaving.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => {
      clearTimeout(stalling);
      leaving.abort();
    };
  }, [load]);
  return result;
}

/** The time. The component is drawn again often enough for a clock that shows seconds. */
export function useNow(): number {
  const [, setNow] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticking);
  }, []);
  return Date.now();
}

/** Runs a form's work once at a time, and holds its failure. */
export function useSubmit(work: () => Promise<void>) {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const submit = (event: Event) => {
    event.preventDefault();
    if (state.busy) return;
    setState({ ...state, busy: true });
    work().then(
      () => setState({}),
      (error: unknown) => setState({ error }),
    );
  };
  return { ...state, submit };
}

/** A ref for a panel whose main button takes the focus when it appears, unless a dialog has it. */
export function useFocusOnShow<Panel extends HTMLElement>() {
  const panel = useRef<Panel>(null);
  useLayoutEffect(() => {
    const find = (selector: string) => panel.current?.querySelector<HTMLElement>(selector);
    (find(".primary:enabled") ?? find("button:enabled"))?.focus({ preventScroll: true });
  }, []);
  return panel;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A keydown handler with which the arrows, Home and End move among an element's buttons. */
export function moveFocus(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const here = buttons.findIndex((button) => button === document.activeElement);
  const step = STEPS[event.key];
  const there = step ? Math.max(here + step, -1) % buttons.length : { Home: 0, End: -1 }[event.key];
  if (there === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons.at(there)?.focus();
}
