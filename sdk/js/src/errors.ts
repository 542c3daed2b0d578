import type { ErrorCode } from "./schema.js";

/** The service's error codes, and the client's own. */
type Code = ErrorCode | "connection_failed" | "timed_out" | "unreadable_answer" | "unavailable";

interface Details extends ErrorOptions {
  status?: number;
  pointer?: string | null;
  requestId?: string | null;
}

/** A call failed. An illegal play is not a failure: read the answer's `violation`. */
export class ArbitreError extends Error {
  override readonly name = "ArbitreError";
  /** The HTTP status, or null if nothing answered. */
  readonly status: number | null;
  /** The kind of failure. A later service may send other codes. */
  readonly code: Code;
  /** A JSON Pointer to the field at fault, if there is one. */
  readonly pointer: string | null;
  /** The ID of this request in the service's log, if the response had one. */
  readonly requestId: string | null;

  constructor(code: Code, message: string, details: Details = {}) {
    super(message, details);
    this.status = details.status ?? null;
    this.code = code;
    this.pointer = details.pointer ?? null;
    this.requestId = details.requestId ?? null;
  }
}
