import { computed } from "@preact/signals";
import { connect } from "cardwright-client";
import { kept } from "./storage";

export const apiKey = kept("apiKey", "");

// The server is wherever this page came from, path prefix included.
const address = new URL(".", location.href).href;

export const client = computed(() => connect(address, { apiKey: apiKey.value }));
