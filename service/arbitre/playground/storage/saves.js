// A match as the page stores it, and its place in storage. docs/formats.md lists the keys.
import { recall, remember, storedText } from "./storage.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @typedef {Schemas["AttrepState"] | Schemas["SeptJoursState"]} State */
/** @typedef {{player?: string, action?: string}} Play */
/** @typedef {{play: Play, time_up?: boolean, language: string, lines: string[]}} Call */
/**
 * @template {State} S
 * @typedef {object} Saved
 * @property {2} format
 * @property {S["match"]} match
 * @property {string} [secret] A shared match has none.
 * @property {S["match"]} start The record that the log starts from.
 * @property {Call[]} log The calls that made something happen, with their events' sentences.
 * @property {S["events"]} events The events of the log's last call, in full.
 * @property {number} seen Which frame of those events is on the screen.
 * @property {{match: S["match"], calls: number}[]} past What undoing goes back to, oldest first.
 * @property {number} [deadline] When a timed match's time is up, as `Date.now()` counts.
 * @property {number} [minutes] How long a timed match was set to last.
 * @property {{player: string, points: number}[]} [earlier] What was scored before the log starts.
 * @property {string} [link] The link of a shared deal or of a puzzle.
 * @property {{date: string, difficulty: Schemas["PuzzleRequest"]["difficulty"]}} [puzzle]
 */

/** @template {State} S @param {S["match"]} match @returns {Saved<S>} */
export function newSave(match, secret = newSecret()) {
  return { format: 2, match, secret, start: match, log: [], events: [], seen: 0, past: [] };
}

function newSecret() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** One key of storage, which other tabs may write too. */
export class Slot {
  /** How much the last write kept. @type {"all" | "record" | "nothing"} */
  kept = "all";
  /** The stored text that this tab's game comes from. @type {string | null} */
  #known = null;
  #isUnreadable = false;

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  get text() {
    return storedText(this.key);
  }

  /** Another tab has saved a later game, and this tab loses nothing by taking it up. */
  get isStale() {
    return this.#isRewritten && this.kept !== "nothing";
  }

  /** Another tab has saved while this one holds unsaved plays, so the player must choose. */
  get isInConflict() {
    return this.#isRewritten && this.kept === "nothing";
  }

  get #isRewritten() {
    return this.text !== null && this.text !== this.#known;
  }

  /** The texts that could not be opened whole. @returns {string[]} */
  get setAside() {
    const texts = [recall(`${this.key}.unreadable`) ?? []].flat();
    return [...new Set(this.#isUnreadable ? [...texts, this.#known] : texts)];
  }

  /** Note what was read. @param {string | null} text @param {boolean} isUnreadable */
  accept(text, isUnreadable = false) {
    [this.#known, this.#isUnreadable] = [text, isUnreadable];
  }

  /** Save the game, unless that would erase a conflicting save or an unreadable one with no copy.
   * @param {Saved<State>} saved */
  write(saved) {
    const isClear =
      !this.isInConflict &&
      (!this.#isUnreadable || remember(`${this.key}.unreadable`, this.setAside));
    const { start, log, events, seen, past, ...lean } = saved;
    if (isClear && remember(this.key, saved)) this.kept = "all";
    else if (isClear && remember(this.key, lean)) this.kept = "record";
    else this.kept = "nothing";
    if (this.kept !== "nothing") this.accept(this.text);
  }
}
