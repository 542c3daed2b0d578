// Running what the player asks for, one thing at a time, and saying what went wrong.
import { text } from "../language/language.js";
import { isOutage } from "./failures.js";

const SLOW_MS = 1000;

/** Stops a task, with a sentence for the player. */
export class Objection extends Error {}

export const activity = {
  busy: false,
  notice: "",
  /** The tasks that wait until the referee can be reached again. @type {(() => unknown)[]} */
  pending: [],
  /** The id of what the next drawing brings into view and into focus. */
  spotlight: "",
  redraw() {},
};

/** Run a task, then draw the page. Pending tasks are dropped, because the player has moved on.
 * @param {() => unknown} task @param {(error: unknown) => void} [report] Takes a failure instead. */
export function act(task, report) {
  return run([task], report);
}

/** Run the pending tasks again, and then any others. @param {(() => unknown)[]} others */
export function retry(...others) {
  return run([...new Set([...activity.pending, ...others])]);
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

/** @param {(() => unknown)[]} tasks @param {(error: unknown) => void} [report] */
async function run(tasks, report) {
  if (activity.busy) return;
  Object.assign(activity, { busy: true, notice: "", pending: [] });
  document.body.setAttribute("aria-busy", "true");
  const timer = setTimeout(() => sayIfSlow(text.slow), SLOW_MS);
  for (const [index, task] of tasks.entries()) {
    try {
      await task();
    } catch (error) {
      if (report) report(error);
      else if (isOutage(error)) activity.pending = tasks.slice(index);
      else activity.notice = inWords(error);
    }
    if (activity.pending.length) break;
  }
  clearTimeout(timer);
  sayIfSlow("");
  activity.busy = false;
  document.body.setAttribute("aria-busy", "false");
  activity.redraw();
}

/** The dialog covers the page, so both have a place for these words. @param {string} words */
function sayIfSlow(words) {
  for (const place of document.querySelectorAll(".slow")) place.textContent = words;
}
