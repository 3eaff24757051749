// React Native has AbortController, but not AbortSignal.timeout or AbortSignal.any.

/** A watch has a heartbeat every 15 seconds, so a line that is silent for longer is dead. */
export const SILENCE_MILLISECONDS = 18_000;

/** A signal that aborts with `parent`, or once `milliseconds` pass with no `pause` or `restart`. */
export function watchdog(milliseconds: number, parent?: AbortSignal) {
  const controller = new AbortController();
  const pause = () => clearTimeout(timer);
  const abort = () => {
    pause();
    parent?.removeEventListener("abort", abort);
    controller.abort();
  };
  const restart = (next = milliseconds) => {
    pause();
    if (!controller.signal.aborted) timer = setTimeout(abort, next);
  };
  let timer = setTimeout(abort, milliseconds);
  if (parent?.aborted) abort();
  else parent?.addEventListener("abort", abort);
  return { signal: controller.signal, abort, pause, restart };
}

/** Wait longer after each failure, unevenly, so that a restarted server meets no stampede. */
export function backOff(failures: number, signal?: AbortSignal): Promise<unknown> {
  const longest = Math.min(100 * 2 ** failures, 4000);
  const pause = watchdog(longest * (0.5 + Math.random() / 2), signal);
  return new Promise((resolve) => {
    if (pause.signal.aborted) resolve(undefined);
    pause.signal.addEventListener("abort", resolve);
  });
}
