import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import type { LocalLine } from "./index.js";
import { openDoor, type Call } from "./python.js";

/** Starts loading at the first call. Calls run on the caller's thread. */
export function local(): LocalLine {
  const stdLibURL = fileURLToPath(new URL("python.zip", import.meta.url));
  let door: Promise<Call> | undefined;
  const open = () =>
    (door ??= openDoor(loadPyodide, { stdLibURL }).catch((error: unknown) => {
      door = undefined; // so that the next call starts afresh
      throw error;
    }));
  return {
    send: async (...request) => (await open())(...request),
    ready: () => open().then(() => undefined),
    close: () => (door = undefined),
  };
}
