// The table as a static folder that needs no server. Each file but the page has its content's hash
// in its path, so no cache can mix two builds.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { defineConfig, type Plugin } from "vite";
import { FILES } from "../../local/dist/files.js";

const here = (file: string) => join(import.meta.dirname, file);
const hashOf = (parts: (string | Buffer)[]) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

const python = Object.entries(FILES).map(([name, path]) => [name, readFileSync(path)] as const);
const pythonFolder = `python-${hashOf(python.map(([, content]) => content))}`;

const icon = `data:image/svg+xml;base64,${readFileSync(here("../src/icon.svg"), "base64")}`;
const manifest = JSON.stringify({
  name: "Cardwright",
  start_url: "./",
  display: "standalone",
  background_color: "#0b2b22",
  theme_color: "#0b2b22",
  icons: [{ src: icon, sizes: "any", type: "image/svg+xml" }],
});
const MANIFEST = "manifest.json";
const POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'";

const app: Plugin = {
  name: "offline-app",
  enforce: "post",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
    { tag: "link", attrs: { rel: "manifest", href: MANIFEST } },
  ],
  generateBundle(_, bundle) {
    const files = Object.keys(bundle).filter((file) => file.startsWith("assets/"));
    const emit = (fileName: string, source: string | Buffer) => {
      this.emitFile({ type: "asset", fileName, source });
      files.push(fileName);
    };
    for (const [name, content] of python) emit(`${pythonFolder}/${name}`, content);
    emit(MANIFEST, manifest);

    const page = bundle["index.html"];
    const id = hashOf([
      ...files.sort(),
      manifest,
      page?.type === "asset" ? String(page.source) : "",
    ]);
    const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
    const keeper = ts.transpile(readFileSync(here("keeper.ts"), "utf8"), {
      target: ts.ScriptTarget.ES2022,
    });
    // Not every browser takes a module for a service worker.
    const script = keeper.replace("export {};", "");
    const build = JSON.stringify({ id, entry: entry?.fileName, files });
    emit("keeper.js", `const BUILD = ${build};\n${script}`);
  },
};

export default defineConfig({
  root: here(".."),
  base: "./",
  define: { PYTHON_FOLDER: JSON.stringify(pythonFolder) },
  resolve: { alias: { "./address": here("address.ts") } },
  plugins: [app],
  build: {
    outDir: here("../../../build/offline"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "licenses.md" },
  },
});
