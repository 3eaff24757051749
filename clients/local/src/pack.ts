// Builds python.zip. Bytecode suits only the Python that wrote it, so `pack.py` runs in Pyodide.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { FETCHED, FILES } from "./files.js";

// The Python in which Cardwright is installed, with any packaged games.
const installed = process.env.CARDWRIGHT_PYTHON ?? "../../.venv/bin/python";
const ask = (flags: string, code: string) =>
  execFileSync(installed, [flags, "-c", code], { encoding: "utf8" }).trim().split("\n");
const PATH = "import sys; print(*sys.path, sep='\\n')";
const ENTRIES = "from cardwright.registry import entries\nfor _, entry in entries(): print(entry)";
const library = ask("-IS", PATH);
const packages = ask("-I", PATH).filter((path) => !library.includes(path) && existsSync(path));

// With no columns for tracebacks, bytecode is a sixth smaller.
const python = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
packages.forEach((path, index) => python.mountNodeFS(`/packages/${index}`, path));
python.mountNodeFS("/dist", resolve("dist"));
const call = `pack(${JSON.stringify([...new Set(ask("-I", ENTRIES))])})`;
const rulesets = python.runPython(`${readFileSync("pack.py", "utf8")}\n${call}`) as string;

// Gzipped whole, it is a fifth smaller than file by file. A host might unpack a file named .gz.
writeFileSync(FETCHED["python.bin"], gzipSync(readFileSync("dist/python.zip"), { level: 9 }));

const sizes = Object.entries(FETCHED).map(([name, path]) => [name, statSync(path).size]);
const built = { RULESETS: rulesets, SIZES: Object.fromEntries(sizes) as object };
const lines = Object.entries(built).map(
  ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
);
writeFileSync(FILES["built.js"], lines.join(""));
