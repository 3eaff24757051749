import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { serverForTests } from "../../testing/server";

const server = serverForTests();
const PACKAGE = join(import.meta.dirname, "..");

async function run(cwd: string, program: string, ...words: string[]): Promise<string> {
  return (await promisify(execFile)(program, words, { cwd })).stdout.trim();
}

test("packed and installed elsewhere, it compiles and runs the manual's first example", async () => {
  const app = await mkdtemp(join(tmpdir(), "cardwright-app-"));
  onTestFinished(() => rm(app, { recursive: true }));
  const manual = await readFile(join(PACKAGE, "../../docs/typescript-client.md"), "utf8");
  const example = /```ts\n(.*?)```/s.exec(manual)?.[1] ?? "";
  await writeFile(join(app, "package.json"), '{ "type": "module" }');
  await writeFile(join(app, "main.ts"), example.replace("http://localhost:8080", server.address));

  const packed = await run(PACKAGE, "npm", "pack", "--silent", "--pack-destination", app);
  await run(app, "npm", "install", "--prefer-offline", `./${packed}`);
  const tsc = join(PACKAGE, "../node_modules/.bin/tsc");
  await run(app, tsc, "--strict", "--module", "nodenext", "main.ts");

  const totals = JSON.parse(await run(app, process.execPath, "main.js")) as number[];
  expect(totals).toHaveLength(4);
  expect([26, 78]).toContain(totals.reduce((sum, total) => sum + total));
});
