#!/usr/bin/env node
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { FILES } from "./files.js";

const [folder, ...more] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || more.length > 0) {
  console.error("Usage: cardwright-local FOLDER\nCopies the files that a browser loads to FOLDER.");
  process.exit(2);
}
mkdirSync(folder, { recursive: true });
for (const [name, source] of Object.entries(FILES)) copyFileSync(source, join(folder, name));
