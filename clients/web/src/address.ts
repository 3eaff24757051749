import type { Line } from "cardwright-client";

// The server is wherever this page came from, path prefix included. The offline app is built with
// ../offline/address.ts in place of this module.
export const address: string | Line = new URL(".", location.href).href;
