import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { FILES } from "../dist/files.js";

const CLIENTS = join(import.meta.dirname, "../..");

test("packed and installed elsewhere, it runs the manual's example and copies its files", async () => {
  const cwd = await mkdtemp(join(tmpdir(), "cardwright-app-"));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const run = async (program: string, ...words: string[]) =>
    (await promisify(execFile)(program, words, { cwd })).stdout.trim();
  const manual = await readFile(join(CLIENTS, "../docs/offline.md"), "utf8");
  await writeFile(join(cwd, "package.json"), '{ "type": "module" }');
  await writeFile(join(cwd, "main.ts"), /```ts\n(.*?)```/s.exec(manual)?.[1] ?? "");

  const folders = ["typescript", "local"].map((name) => join(CLIENTS, name));
  const packed = await run("npm", "pack", "--silent", "--ignore-scripts", ...folders);
  await run("npm", "install", "--prefer-offline", ...packed.split("\n").map((file) => `./${file}`));
  await run(join(CLIENTS, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "main.ts");
  expect((await run(process.execPath, "main.js")).split(" ")).toHaveLength(13);

  await run("npx", "--no", "cardwright-local", "public/cardwright");
  expect((await readdir(join(cwd, "public/cardwright"))).sort()).toEqual(Object.keys(FILES).sort());
});
