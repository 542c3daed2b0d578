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
  /**
   * The kind of failure. It is the service's code, such as `invalid_request`, or one of the client's:
   * `connection_failed`, `timed_out`, `unreadable_answer` and `unavailable`. New codes may appear.
   */
  readonly code: string;
  /** A JSON Pointer to the field at fault, if there is one. */
  readonly pointer: string | null;
  /** The ID of this request in the service's log, if the response had one. */
  readonly requestId: string | null;

  constructor(code: string, message: string, details: Details = {}) {
    super(message, details);
    this.status = details.status ?? null;
    this.code = code;
    this.pointer = details.pointer ?? null;
    this.requestId = details.requestId ?? null;
  }
}
