// `pack.ts` writes this module.

/** The reply to ListRulesets. */
export const RULESETS: string;
/** The size in bytes of each large file that the worker fetches. */
export const SIZES: Record<string, number>;
