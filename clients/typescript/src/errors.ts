/** A refusal by the service, or a failure to hear from it. */
export class CardwrightError extends Error {
  override readonly name = "CardwrightError";

  constructor(
    /** The stable code, such as "MUST_FOLLOW_SUIT". "NO_ANSWER" if the service was not heard. */
    readonly reason: string,
    /** The gRPC status, such as "FAILED_PRECONDITION". */
    readonly status: string,
    message: string,
    /** Each value in the message, for a translation. */
    readonly details: Readonly<Record<string, string>> = {},
  ) {
    super(message);
  }
}

const NO_ANSWER = "NO_ANSWER";
const MAY_HAVE_BEEN_APPLIED = [NO_ANSWER, "STORE_UNAVAILABLE", "REPLIES_UNREAD"];

/** The call may or may not have been applied. */
export function noAnswer(cause: unknown): CardwrightError {
  const why = cause instanceof Error ? cause.message : String(cause);
  const error = new CardwrightError(NO_ANSWER, "UNAVAILABLE", `The server did not answer: ${why}`);
  return Object.assign(error, { cause });
}

/** The `error` of a reply or of a socket's frame. */
export interface Refusal {
  status: string;
  message: string;
  details?: { reason?: string; metadata?: Record<string, string> }[];
}

/** Nothing, if it is not the service's: that always gives a reason. */
export function refusalFrom({ status, message, details }: Refusal): CardwrightError | undefined {
  const info = details?.find((detail) => detail.reason);
  return info?.reason
    ? new CardwrightError(info.reason, status, message, info.metadata)
    : undefined;
}

/** The error that a failed reply holds. A proxy's own page says nothing of the call's fate. */
export function errorFrom(httpStatus: number, body: string): CardwrightError {
  const foreign = `HTTP ${httpStatus} came from something that is not a Cardwright server.`;
  try {
    const refusal = refusalFrom((JSON.parse(body) as { error: Refusal }).error);
    if (refusal) return refusal;
  } catch {
    // Not the service's JSON, like a body with no reason.
  }
  return httpStatus >= 500 || httpStatus === 408 || httpStatus === 429
    ? noAnswer(foreign)
    : new CardwrightError("BAD_REPLY", "UNKNOWN", foreign);
}

/** Whether trying again can help and cannot harm. */
export function mayRetry(error: CardwrightError, repeatable: boolean): boolean {
  if (MAY_HAVE_BEEN_APPLIED.includes(error.reason)) return repeatable;
  return error.status === "UNAVAILABLE" || error.status === "RESOURCE_EXHAUSTED";
}
