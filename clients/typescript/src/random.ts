/** 256 secret bits, or nothing where the platform has no secure source, as in React Native. */
export function secretKey(): string | undefined {
  const source = (globalThis as { crypto?: Partial<Crypto> }).crypto;
  const words = source?.getRandomValues?.(new Uint32Array(8));
  return words && Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}

/** A request id must differ from its key's recent ones, but need not be secret. */
export function newRequestId(): string {
  return [Date.now(), Math.random(), Math.random()].map((part) => part.toString(36)).join("-");
}
