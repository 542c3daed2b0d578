// The client that sends its calls to a local engine rather than to a service.
import { readAnswer } from "../answers.js";
import type { Transport } from "../caller.js";
import { ArbitreError } from "../errors.js";
import { Operations } from "../operations.js";
import { asJson } from "../requests.js";
import { unlessAborted } from "../signals.js";
import type { Engine, Progress } from "./messages.js";

export interface OfflineOptions {
  /** The language of sentences for players: `"en"`, which is the default, or `"fr"`. */
  language?: string;
  /** Called as a browser downloads the rules. Node has nothing to download. */
  onProgress?: (progress: Progress) => void;
  /** Cancels the start, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** A client that runs the rules on this device. It has the methods of a `Client`, plus `close`. */
export class OfflineClient extends Operations {
  /** Stops the browser's worker, which frees its memory. Later calls reject. */
  readonly close: () => void;

  constructor(engine: Engine, stop: () => void, language: string | undefined) {
    const open = new AbortController();
    super(through(engine, open.signal), language);
    this.close = () => {
      open.abort(new ArbitreError("unavailable", "The offline client is closed."));
      stop();
    };
  }
}

function through(engine: Engine, open: AbortSignal): Transport {
  return async ([, path, expected], request, { signal, language }) => {
    if (typeof expected === "string") {
      const message = "Pictures are not available offline. Ask a service for them, with Client.";
      throw new ArbitreError("unavailable", message);
    }
    const call = { path, language: language ?? "", body: asJson(request) };
    const send = () => engine(call).catch(failToRun);
    const { status, body } = await unlessAborted(signal, () => unlessAborted(open, send));
    return readAnswer(status, body, expected);
  };
}

export function failToRun(cause: unknown): never {
  const reason = cause instanceof Error ? cause.message : cause;
  throw new ArbitreError("unavailable", `The offline rules cannot run. ${reason}`, { cause });
}
