// Running what the player asks for, one thing at a time, and saying what went wrong.
import { isOutage } from "./failures.js";
import { text } from "./language.js";

const SLOW_MS = 1000;

/** Stops a task, with a sentence for the player. */
export class Objection extends Error {}

export const activity = {
  busy: false,
  notice: "",
  /** What to run again, while the service is unreachable. @type {(() => unknown) | null} */
  retry: null,
  /** The id of what the next drawing brings into view and into focus. */
  spotlight: "",
  redraw() {},
};

/** Run a task, then draw the page.
 * @param {() => unknown} task @param {(error: unknown) => void} [report] Takes a failure instead. */
export async function act(task, report) {
  if (activity.busy) return;
  Object.assign(activity, { busy: true, notice: "", retry: null });
  document.body.setAttribute("aria-busy", "true");
  const timer = setTimeout(() => sayIfSlow(text.slow), SLOW_MS);
  try {
    await task();
  } catch (error) {
    if (report) report(error);
    else if (isOutage(error)) activity.retry = task;
    else activity.notice = inWords(error);
  } finally {
    clearTimeout(timer);
    sayIfSlow("");
    activity.busy = false;
    document.body.setAttribute("aria-busy", "false");
    activity.redraw();
  }
}

/** Run a task and, if it succeeds, draw the eye to its result.
 * @param {string} id @param {() => unknown} task */
export function actAndShow(id, task) {
  return act(async () => {
    await task();
    activity.spotlight = id;
  });
}

/** @param {unknown} error */
export function inWords(error) {
  if (error instanceof Objection) return error.message;
  if (isOutage(error)) return text.unreachable;
  console.error(error);
  return text.failed;
}

/** The dialog covers the page, so each has a place for this. @param {string} words */
function sayIfSlow(words) {
  for (const place of document.querySelectorAll(".slow")) place.textContent = words;
}
