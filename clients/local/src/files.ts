import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const ours = (file: string) => fileURLToPath(new URL(file, import.meta.url));
const pyodides = (file: string) => createRequire(import.meta.url).resolve(`pyodide/${file}`);

/** Those that the worker fetches, each with where it is copied from. */
export const FETCHED = {
  "pyodide.asm.wasm": pyodides("pyodide.asm.wasm"),
  "pyodide-lock.json": pyodides("pyodide-lock.json"),
  "python.bin": ours("python.bin"),
};

/** All that a browser needs. No name ends in .mjs, which many file hosts do not know. */
export const FILES = {
  ...FETCHED,
  "pyodide.js": pyodides("pyodide.mjs"),
  "pyodide.asm.js": pyodides("pyodide.asm.mjs"),
  "worker.js": ours("worker.js"),
  "python.js": ours("python.js"),
  "built.js": ours("built.js"),
  "licenses.md": ours("licenses.md"),
};
