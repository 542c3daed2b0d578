// Playing against a stateless service: keep a record and a secret, and forward each action.
import { ArbitreError } from "../arbitre-sdk.js";
import { language, text } from "../language/language.js";
import { actAndShow, activity, Objection } from "../page/activity.js";
import { isOutage } from "../page/failures.js";
import { resume, salvage } from "../storage/recovery.js";
import { newSave, Slot } from "../storage/saves.js";
import { isOverdue } from "./clock.js";
import { withLabels } from "./names.js";

/** @import { Play, Saved, State } from "../storage/saves.js" */
/** @import { Guide } from "./guides.js" */
/**
 * @template {State} S
 * @typedef {object} Referee What differs between the games.
 * @property {(request: Play & {match: S["match"], secret?: string}) => Promise<S>} play
 * @property {(rules: S["match"]["rules"]) => Promise<Guide>} describe
 * @property {(state: S) => boolean} isFinal The call revealed something, so it cannot be undone.
 * @property {(state: S) => boolean} [holdsClock] The referee must not hear yet that time is up.
 * @property {(old: any) => Saved<S>} upgrade Converts a save of the first release.
 * @property {(match: S["match"]) => Promise<Saved<S>["earlier"]>} scoredSoFar
 */
/** @template {State} S @typedef {{saved: Saved<S>, state: S, guide: Guide}} Game */

const MOST_UNDOS = 8;

/** @param {State} state */
export function hasPlays({ events }) {
  return events.some(({ kind }) => kind !== "match_ended");
}

/** @template {State} S */
export class Session {
  /** @type {Game<S> | null} */
  game = null;

  /** @param {string} key @param {Referee<S>} referee */
  constructor(key, referee) {
    this.slot = new Slot(key);
    this.referee = referee;
  }

  get current() {
    if (!this.game) throw new Error("No game has started.");
    return this.game;
  }

  /** The referee must now be told that time is up. */
  get isLate() {
    return this.game !== null && this.#isLate(this.game);
  }

  /** Take up the stored game, or else start one. @param {() => Promise<Game<S>>} [start] */
  async open(start) {
    if (this.slot.isStale) await this.#load(start);
    else if (this.game) this.game = await resume(this, this.game.saved);
    else if (start) this.keep(await start());
    if (this.isLate) await this.change((game) => this.#checkClock(game));
  }

  /** Make one call. Nothing changes until its game is kept, so a failure loses nothing.
   * @param {Saved<S>} saved @param {Play} play @returns {Promise<Game<S>>} */
  async ask(saved, play = {}) {
    const request = { match: withLabels(saved.match), secret: saved.secret, ...play };
    const state = await this.referee.play(request);
    const { match, events, violation } = state;
    if (violation && play.action) throw new Objection(violation.message);
    if (violation) throw new ArbitreError("invalid_request", violation.message, violation);
    const guide = await this.referee.describe(match.rules);
    // When the clock alone ends a match, the last plays stay on the screen, under the result.
    if (!hasPlays(state)) return { state, guide, saved: { ...saved, match } };

    const before = { match: saved.match, calls: saved.log.length };
    const isFinal = !play.action || !state.next || this.referee.isFinal(state);
    const past = isFinal ? [] : [...saved.past, before].slice(-MOST_UNDOS);
    const call = { play, time_up: match.time_up, language, lines: events.map(({ text }) => text) };
    const log = [...saved.log, call];
    return { state, guide, saved: { ...saved, match, log, events, seen: 0, past } };
  }

  /** @param {Game<S>} game */
  keep(game) {
    const before = this.slot.kept;
    this.game = game;
    this.slot.write(game.saved);
    if (this.slot.kept === "record" && before !== "record") activity.notice ||= text.logNotSaved;
  }

  /** Settle a conflict by saving this tab's game in place of the other tab's. */
  keepOwn() {
    this.slot.accept(this.slot.text);
    this.keep(this.current);
  }

  /** Settle a conflict by giving up this tab's unsaved plays. */
  takeSaved() {
    this.slot.kept = "all";
    return this.open();
  }

  /** Keep what `next` makes of the game, unless another tab has played first.
   * @param {(game: Game<S>) => Game<S> | Promise<Game<S>>} next */
  async change(next) {
    const game = this.slot.isStale ? null : await next(this.current);
    if (game && !this.slot.isStale) return this.keep(game);
    await this.#load();
    throw new Objection(activity.notice || text.caughtUp);
  }

  /** @param {string} action @param {string} [player] By default, the first who is awaited. */
  play(action, player = this.current.state.next?.players[0]) {
    // The focus leaves the controls, so that a second Enter cannot make a second play.
    return actAndShow("status", () =>
      this.change(async (before) => {
        const game = await this.#checkClock(before);
        if (!game.state.next) return game;
        return this.#checkClock(await this.ask(game.saved, { player, action }));
      }),
    );
  }

  undo() {
    return this.change(async ({ saved }) => {
      const { match, calls } = saved.past.at(-1) ?? { ...saved, calls: saved.log.length };
      const [log, past] = [saved.log.slice(0, calls), saved.past.slice(0, -1)];
      const undone = { ...saved, match, log, past, events: [], seen: 0 };
      // In a save of the first release, undo can go back to before the start of the log.
      if (calls === 0) undone.start = match;
      if (calls === 0 && saved.earlier) undone.earlier = await this.referee.scoredSoFar(match);
      return this.ask(undone);
    });
  }

  /** Change fields of the save that are not part of the record. @param {Partial<Saved<S>>} fields */
  note(fields) {
    return this.change((game) => ({ ...game, saved: { ...game.saved, ...fields } }));
  }

  /** @param {Game<S>} game */
  #isLate(game) {
    return isOverdue(game) && !this.referee.holdsClock?.(game.state);
  }

  /** If time is up, tell the referee. Returns the game as it then stands. @param {Game<S>} game */
  async #checkClock(game) {
    if (!this.#isLate(game)) return game;
    return this.ask({ ...game.saved, match: { ...game.saved.match, time_up: true } });
  }

  /** @param {() => Promise<Game<S>>} [start] */
  async #load(start) {
    const stored = this.slot.text;
    let saved;
    try {
      const found = JSON.parse(stored ?? "");
      const isOld = !("format" in found);
      saved = isOld
        ? this.referee.upgrade(found)
        : { ...newSave(found.match, found.secret), ...found };
      const game = await resume(this, saved);
      if (isOld) game.saved.earlier = await this.referee.scoredSoFar(saved.match);
      this.game = game;
      if (stored !== this.slot.text) return; // Another tab wrote meanwhile, so this one is stale.
      this.slot.accept(stored);
      if (isOld || game.saved.log.length > saved.log.length) this.keep(game);
    } catch (error) {
      if (isOutage(error)) throw error;
      // Nothing is written until the player plays on, so a reload asks the service again.
      const part = await salvage(this, saved, error);
      this.game = part ?? (await start?.()) ?? this.game;
      this.slot.accept(stored, true);
      activity.notice = part ? text.partlyReadable : text.unreadable;
    }
  }
}
