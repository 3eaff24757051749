import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Node 20 has its WebSocket behind this flag.
    execArgv: ["--experimental-websocket"],
    // Each file has a server, and most a browser. The limits are only there to end a hang.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      { extends: true, test: { name: "client", include: ["typescript/test/*.test.ts"] } },
      {
        extends: true,
        test: { name: "local", include: ["{local/test,web/test/offline}/*.test.ts"] },
      },
      { extends: true, test: { name: "words", include: ["web/test/words/*.test.ts"] } },
      ...["chromium", "firefox"].map((name) => ({
        extends: true as const,
        test: {
          name,
          include: ["web/test/*.test.ts"],
          exclude: name === "firefox" ? ["web/test/api-page.test.ts"] : [], // it starts Chromium
          env: { TABLE_BROWSER: name },
        },
      })),
      { extends: true, test: { name: "webkit", include: ["web/test/webkit/*.test.ts"] } },
    ],
  },
});
