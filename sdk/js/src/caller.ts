// What the HTTP client and the offline client share.

export interface CallOptions {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Overrides the client's language for this call. */
  language?: string;
}

/** What an operation answers: a JSON object with these fields, or a file of this media type. */
export type Expected = readonly string[] | string;

export type Route = readonly [method: string, path: string, expected: Expected];

/** Sends a request to the rules, and returns their verdict. */
export type Transport = (route: Route, request: object, options: CallOptions) => Promise<object>;

export class Caller {
  /** The language of sentences for players. It may be changed between calls. */
  language: string | undefined;
  /** The generated methods give this call its real types. */
  protected readonly call: (route: Route, request: object, options?: CallOptions) => Promise<any>;

  constructor(transport: Transport, language: string | undefined) {
    this.language = language;
    this.call = (route, request = {}, { signal, language = this.language } = {}) =>
      transport(route, request, { signal, language });
  }
}
