import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findChromium(): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    );
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to the path of its program.");
  return found;
}
