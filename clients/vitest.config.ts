import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["*/test/*.test.ts"],
    // Node 20 has its WebSocket behind this flag.
    execArgv: ["--experimental-websocket"],
    // Each file has a server, and most a browser. The limits are only there to end a hang.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
