import { defineConfig } from "vite";

const server = process.env.CARDWRIGHT_URL ?? "http://127.0.0.1:8080";

export default defineConfig({
  base: "./",
  // Every dependency is an ES module already, and the scan for others takes our JSX for React's.
  optimizeDeps: { noDiscovery: true },
  server: { proxy: { "/v1": { target: server, ws: true } } },
  build: {
    outDir: "../../service/cardwright_service/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "licenses.md" },
    // The files are committed, so they keep their names from build to build.
    rolldownOptions: { output: { entryFileNames: "table.js", assetFileNames: "[name][extname]" } },
  },
  experimental: {
    // The service has the page at its root and the rest in static/, maybe behind a path prefix.
    renderBuiltUrl: (file, { hostType }) =>
      hostType === "html" ? `static/${file}` : { relative: true },
  },
});
