// Runs in the folder that `copy.ts` fills.
import type { loadPyodide } from "pyodide";
import { SIZES } from "./built.js";
import { openDoor, type Call } from "./python.js";

export type Request = Parameters<Call>;
export type News = { reply: string } | { progress: number } | { failure: string };

const WASM = "application/wasm";

const here = (file: string) => new URL(file, import.meta.url).href;
const tell = (news: News) => postMessage(news);
const fail = (error: unknown) => tell({ failure: String(error) });

const total = Object.values(SIZES).reduce((sum, size) => sum + size);
let downloaded = 0;

// Pyodide tells of no progress, and never settles if a download fails. So its fetches are watched.
const download = fetch;
globalThis.fetch = async (url: RequestInfo | URL) => {
  const pending = download(url);
  pending.then((response) => count(response.clone())).catch(fail);
  const response = await pending;
  const { body, headers, url: from } = response;
  if (from.endsWith(".bin"))
    return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  // Not every file host knows this type. But only the host's own response lets the code be cached.
  const mistyped = from.endsWith(".wasm") && headers.get("Content-Type") !== WASM;
  return mistyped ? new Response(body, { headers: { "Content-Type": WASM } }) : response;
};

async function count({ url, body }: Response): Promise<void> {
  const reader = body?.getReader();
  let size = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); size += chunk.length) {
    downloaded += chunk.length;
    tell({ progress: Math.min(downloaded / total, 1) });
  }
  const name = new URL(url).pathname.split("/").pop() ?? "";
  if (size !== SIZES[name]) throw new Error(`${url} is missing, or is from another release.`);
}

async function start(): Promise<Call> {
  const [pyodide, runtime] = (await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((file) => import(here(file))),
  )) as [{ loadPyodide: typeof loadPyodide }, { default: never }];
  return openDoor(pyodide.loadPyodide, {
    indexURL: here("."),
    stdLibURL: here("python.bin"),
    createPyodideModule: runtime.default,
  });
}

const door = start();
door.catch(fail);
onmessage = ({ data }: MessageEvent<Request>) => {
  door.then((call) => tell({ reply: call(...data) })).catch(fail);
};
