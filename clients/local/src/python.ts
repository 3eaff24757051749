import type { loadPyodide } from "pyodide";

export type Call = (method: string, key: string, request: string) => string;
type Options = Parameters<typeof loadPyodide>[0];

/** Start Python, and give the service's door for carried games. */
export async function openDoor(load: typeof loadPyodide, options: Options): Promise<Call> {
  const python = await load(options);
  return python.runPython("from start import call; call") as Call;
}
