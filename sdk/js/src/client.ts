// The client that calls a service over HTTP.
import { readAnswer, refuseRedirect } from "./answers.js";
import type { Expected, Transport } from "./caller.js";
import { ArbitreError } from "./errors.js";
import { Operations } from "./operations.js";
import { asJson, asPath } from "./requests.js";
import { pauseBeforeRetry } from "./retries.js";
import { reasonOf, sleep, unlessAborted } from "./signals.js";

export interface ClientOptions {
  /** The service's address, with any path prefix. The default is `http://127.0.0.1:8000`. */
  baseUrl?: string | URL;
  /** The language of sentences for players: `"en"`, which is the default, or `"fr"`. */
  language?: string;
  /** Extra headers for every request. */
  headers?: Record<string, string>;
  /** The milliseconds that each attempt may take, from connecting to the last byte. The default is 10,000. */
  timeout?: number;
  /**
   * How often to retry after no response, or a status of 408, 429, 502, 503 or 504. The default is
   * 2.
   */
  maxRetries?: number;
  /** A function to use instead of the global `fetch`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

const DEFAULT_URL = "http://127.0.0.1:8000";
// A timer set for longer would fire at once.
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** A connection to an Arbitre service. */
export class Client extends Operations {
  constructor(options: ClientOptions = {}) {
    super(overHttp(options), options.language);
  }
}

function overHttp(options: ClientOptions): Transport {
  if (typeof options !== "object" || options instanceof URL) {
    throw new TypeError(`Client takes an object, such as { baseUrl: "${DEFAULT_URL}" }.`);
  }
  const { timeout = 10_000, maxRetries = 2 } = options;
  if (!(timeout > 0)) throw new RangeError("timeout must be a number of milliseconds above 0.");
  if (!(maxRetries >= 0)) throw new RangeError("maxRetries must be 0 or more.");
  const root = parseBaseUrl(options.baseUrl ?? DEFAULT_URL);
  const extraHeaders = new Headers(options.headers);

  /** Sends the request once. A failure is returned rather than thrown, so it can be retried. */
  async function attempt(url: string, init: RequestInit, expected: Expected, signal?: AbortSignal) {
    const hangUp = new AbortController();
    const timer = setTimeout(() => hangUp.abort(), Math.min(timeout, LONGEST_TIMEOUT_MS));
    async function exchange() {
      const response = await (options.fetch ?? fetch)(url, { ...init, signal: hangUp.signal });
      return { response, content: await readBody(response, expected) };
    }
    try {
      return await unlessAborted(signal, () => unlessAborted(hangUp.signal, exchange));
    } catch (cause) {
      const failure = hangUp.signal.aborted
        ? new ArbitreError("timed_out", `${root} did not answer within ${timeout} ms.`)
        : new ArbitreError("connection_failed", `No answer from ${root}.`, { cause });
      hangUp.abort();
      if (signal?.aborted) throw reasonOf(signal);
      return { failure };
    } finally {
      clearTimeout(timer);
    }
  }

  return async ([method, path, expected], request, call) => {
    // Without this header, a browser would send its own language.
    const headers = new Headers({ "Accept-Language": "en" });
    if (method === "POST") headers.set("Content-Type", "application/json");
    extraHeaders.forEach((value, name) => headers.set(name, value));
    if (call.language) headers.set("Accept-Language", call.language);
    const url = root + (method === "POST" ? path : asPath(path, request));
    const body = method === "POST" ? asJson(request) : null;
    const init: RequestInit = { method, headers, body, redirect: "manual" };

    let outcome = await attempt(url, init, expected, call.signal);
    for (let retries = 0; retries < maxRetries; retries++) {
      const pause = pauseBeforeRetry(retries, "response" in outcome ? outcome.response : undefined);
      if (pause === null) break;
      await sleep(pause, call.signal);
      outcome = await attempt(url, init, expected, call.signal);
    }
    if ("failure" in outcome) throw outcome.failure;
    const { response, content } = outcome;
    refuseRedirect(response, url);
    if (typeof content !== "string") return content;
    return readAnswer(response.status, content, expected, response.headers.get("X-Request-Id"));
  };
}

/** Reads the expected file as bytes, and anything else as text. React Native has no TextDecoder. */
async function readBody(response: Response, expected: Expected) {
  const mediaType = response.headers.get("Content-Type")?.split(";")[0];
  const isFile = response.status === 200 && mediaType === expected;
  return isFile ? new Uint8Array(await response.arrayBuffer()) : response.text();
}

/** Returns the URL without a trailing slash. In a browser, it may be relative to the page. */
function parseBaseUrl(baseUrl: string | URL): string {
  const rule = `baseUrl must look like ${DEFAULT_URL}. Credentials go in headers.`;
  let href;
  try {
    href = new URL(baseUrl, globalThis.location?.href).href;
  } catch {
    throw new TypeError(rule);
  }
  // Only `href` will do: in React Native, the other parts of a URL are missing or unreliable.
  const root = /^(https?:\/\/[^/?#@]+(\/[^?#]*)?)([?#]|$)/.exec(href)?.[1];
  if (!root) throw new TypeError(rule);
  return root.replace(/\/+$/, "");
}
