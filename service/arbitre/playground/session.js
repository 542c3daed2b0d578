// Playing against a stateless service: keep a record, and ask what it means after each change.
import { Refused, Unreachable } from "./api.js";
import { text } from "./language.js";
import { recall, remember, whenAnotherTabChanges } from "./storage.js";

/** A play that the referee judged illegal. Its message is the service's own sentence. */
export class Illegal extends Error {}

export const activity = {
  busy: false,
  notice: "",
  /** What to run again, while the service is unreachable. @type {(() => Promise<unknown>) | null} */
  retry: null,
  redraw() {},
};

/** Run one thing that the player asked for, then draw the page. @param {() => Promise<unknown>} task */
export async function act(task) {
  if (activity.busy) return;
  Object.assign(activity, { busy: true, notice: "", retry: null });
  document.body.ariaBusy = "true";
  try {
    await task();
  } catch (error) {
    if (error instanceof Unreachable) activity.retry = task;
    else if (error instanceof Refused && error.code === "duplicate_player")
      activity.notice = text.sameName;
    else if (error instanceof Refused || error instanceof Illegal) activity.notice = error.message;
    else throw error;
  } finally {
    activity.busy = false;
    document.body.ariaBusy = "false";
    activity.redraw();
  }
}

let timer = 0;

/** Run something after a pause, unless the page is drawn again first.
 * @param {() => unknown} task @param {number} milliseconds */
export function later(task, milliseconds) {
  timer = setTimeout(task, milliseconds);
}

export function cancelLater() {
  clearTimeout(timer);
}

/** Throws the sentence of an answer's violation. @param {{violation: {message: string} | null}} verdict */
export function refuseIfIllegal({ violation }) {
  if (violation) throw new Illegal(violation.message);
}

/** One game's record, with what the service says about it. @template Record, Verdicts */
export class Session {
  /** @type {{record: Record, verdicts: Verdicts} | null} */
  state = null;

  /** @param {string} key @param {(record: Record) => Promise<Verdicts>} judge */
  constructor(key, judge) {
    this.key = key;
    this.judge = judge;
    const catchUp = async () => {
      const record = recall(key);
      this.state = { record, verdicts: await judge(record) };
    };
    whenAnotherTabChanges(key, () => this.state && act(catchUp));
  }

  /** Take up the saved game, or else start one. @param {() => Promise<unknown>} start */
  async resume(start) {
    if (this.state) return;
    const saved = recall(this.key);
    try {
      if (saved) return await this.adopt(saved);
    } catch (error) {
      if (error instanceof Unreachable) throw error;
    }
    await start();
  }

  /** A record replaces the last one only once it is judged, so a failed call loses nothing.
   * @param {Record} record */
  async adopt(record) {
    this.state = { record, verdicts: await this.judge(record) };
    remember(this.key, record);
  }

  /** @param {(draft: Record) => unknown} edit */
  async change(edit) {
    const draft = structuredClone(this.current.record);
    await edit(draft);
    await this.adopt(draft);
  }

  get current() {
    if (!this.state) throw new Error("No game has started.");
    return this.state;
  }
}

/** The last item of a list that is known to have one. @template T @param {T[]} items */
export function last(items) {
  return /** @type {T} */ (items.at(-1));
}

export function newSecret() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
