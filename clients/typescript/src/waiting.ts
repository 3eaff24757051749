// React Native has AbortController, but not AbortSignal.timeout or AbortSignal.any.

/** A signal that aborts with `parent`, or once `milliseconds` pass with no `restart`. */
export function watchdog(milliseconds: number, parent?: AbortSignal) {
  const controller = new AbortController();
  const abort = () => {
    clearTimeout(timer);
    parent?.removeEventListener("abort", abort);
    controller.abort();
  };
  let timer = setTimeout(abort, milliseconds);
  parent?.addEventListener("abort", abort);
  const restart = () => {
    clearTimeout(timer);
    timer = setTimeout(abort, milliseconds);
  };
  return { signal: controller.signal, abort, restart };
}

/** Wait longer after each failure, unevenly, so that a restarted server meets no stampede. */
export function backOff(failures: number, signal?: AbortSignal): Promise<unknown> {
  const longest = Math.min(100 * 2 ** failures, 4000);
  const pause = watchdog(longest * (0.5 + Math.random() / 2), signal);
  return new Promise((resolve) => {
    pause.signal.addEventListener("abort", resolve);
  });
}
