import type { ByCode } from "../words";

export const hints: ByCode = {};
