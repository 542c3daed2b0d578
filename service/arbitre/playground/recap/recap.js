// Going over a match without changing it: its review, its replay, or a round's best plan.
import { language, text } from "../language/language.js";
import { linkBox, shareMatchButton } from "../links/buttons.js";
import { goalCard, howToPlay, scores } from "../match/cards.js";
import { stepButtons } from "../match/story.js";
import { actAndShow } from "../page/activity.js";
import { button, row } from "../page/dom.js";
import { replayPage } from "./replay.js";
import { reviewPage } from "./review.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Sharer } from "../links/buttons.js" */
/** @import { Screen } from "../main.js" */
/** @import { Game, Session } from "../match/session.js" */
/** @import { Event, Moment } from "../match/story.js" */
/** @import { Child, Props } from "../page/dom.js" */
/** @import { State } from "../storage/saves.js" */
/** @typedef {Schemas["AttrepReview"] | Schemas["SeptJoursReview"]} Review */
/** @typedef {{table: any, played: string[], best: string[], tools?: Child}} Lesson */
/**
 * @typedef {object} Lens What differs between the games.
 * @property {Session<any>} session The player's own game, whose key names the game in a link.
 * @property {(request: {match: any}) => Promise<Review>} review
 * @property {(request: {match: any, round: number}) => Promise<{events: Event[]}>} replay
 * @property {(table: any) => Element} draw
 * @property {(frame: any[]) => void} animate
 * @property {(table: any) => Element | false} [card] The card beside the table.
 * @property {(sharer: Sharer, game: Game<any>, table: any) => Element} [tools] A button for that table.
 * @property {(recap: Recap, review: any) => Child} figures The part of a review that is the game's own.
 * @property {() => string} [legend] Explains the notation in the sentences about mistakes.
 * @property {(recap: Recap, review: any, index: number) => Promise<Lesson>} lesson Explains a mistake.
 * @property {Record<string, Page>} [pages] The pages that only this game has.
 */
/**
 * @typedef {object} View
 * @property {string} heading
 * @property {Child} status
 * @property {Child} controls
 * @property {State["table"]} [table]
 * @property {Event[]} [frame] The events that have just changed the table.
 * @property {Moment | null} [earlier] The moment whose scores to show, if not the latest ones.
 * @property {boolean} [isFinal] The status gives the result.
 * @property {Element | false | null} [card]
 * @property {Element} [below]
 */
/**
 * @typedef {object} Place Where the player is. It is plain data, so one page can name another.
 * @property {"review" | "replay" | "plan"} page
 * @property {number} round
 * @property {number} at The frame on the screen. -1 is the last one.
 * @property {number} batches How many batches of mistakes the review lists.
 * @property {string} [exit] The id of the button by which the player left the review.
 * @property {import("../sept-jours/best-plan.js").Position} [position] Where the plan starts.
 */
/** A page asks the referee for what it shows. @typedef {(recap: Recap, place: Place) => Promise<View>} Page */

export class Recap {
  /** The link that the player asked to share. */
  link = "";
  /** @type {Place} */
  place = { page: "replay", round: 1, at: 0, batches: 1 };
  /** @type {Map<string, any>} */
  #answers = new Map();
  /** @type {{view: View, isDrawn: boolean} | null} */
  #showing = null;

  /** @param {Lens} lens @param {Game<any>} game @param {() => unknown} [close] Returns to the game. */
  constructor(lens, game, close) {
    this.lens = lens;
    this.game = game;
    this.close = close;
  }

  /** @returns {State} */
  get state() {
    return this.game.state;
  }

  /** A failure leaves the old page on the screen. @param {Partial<Place>} change */
  async turnTo(change) {
    const place = { ...this.place, ...change };
    this.#showing = { view: await this.#viewOf(place), isDrawn: false };
    [this.place, this.link] = [place, ""];
    return this;
  }

  /** Show the same page in the present language. @param {Game<any>} game */
  async refresh(game) {
    this.game = game;
    if (this.#showing) this.#showing.view = await this.#viewOf(this.place);
  }

  /** @param {Place} place */
  #viewOf(place) {
    const pages = { review: reviewPage, replay: replayPage, ...this.lens.pages };
    return pages[/** @type {keyof typeof pages} */ (place.page)](this, place);
  }

  /** Ask the referee only once in each language.
   * @template T @param {string} question @param {() => Promise<T>} ask @returns {Promise<T>} */
  async once(question, ask) {
    const key = `${language} ${question}`;
    if (!this.#answers.has(key)) this.#answers.set(key, await ask());
    return this.#answers.get(key);
  }

  /** @param {string} id @param {string} label @param {Partial<Place>} change
   * @param {Props & {spotlight?: string}} props */
  button(id, label, change, { spotlight = "status", ...props } = {}) {
    return button(id, label, () => actAndShow(spotlight, () => this.turnTo(change)), props);
  }

  /** Previous and Next. A step that is false cannot be taken.
   * @param {Partial<Place> | false} previous @param {Partial<Place> | false} next @param {Child} [more] */
  steps(previous, next, more) {
    const turning = (/** @type {typeof next} */ step) => step && (() => this.turnTo(step));
    return stepButtons(turning(previous), turning(next), more);
  }

  /** It leads back to the button by which the player left the review. @param {Place} place */
  reviewButton({ exit }) {
    const label = exit ? text.backToReview : text.review;
    return this.button("open-review", label, { page: "review" }, { spotlight: exit });
  }

  closeButton(label = text.backToMatch) {
    const { close } = this;
    return close && button("close", label, () => actAndShow("status", close));
  }

  /** @returns {Screen} */
  screen() {
    const { lens, game } = this;
    const showing = this.#showing;
    if (!showing) throw new Error("No page has been opened.");
    const { heading, status, controls, table, frame, earlier, isFinal, card, below } = showing.view;
    const tools = [
      this.state.finished && !game.saved.link && shareMatchButton(this, lens, this.state.match),
      table && lens.tools?.(this, game, table),
    ];
    // On a phone the cards come last, and a page without a table is long.
    const sharing = goalCard([], row(tools), linkBox(this));
    return {
      score: scores(game, heading, earlier?.player, earlier),
      status,
      table: table && lens.draw(table),
      controls,
      below: [!table && sharing, below],
      aside: [table && sharing, card, howToPlay(game)],
      finished: Boolean(isFinal),
      drawn() {
        if (frame && !showing.isDrawn) lens.animate(frame);
        showing.isDrawn = true;
      },
    };
  }
}

/** Open a recap of the game. `scratch` holds it until the player closes it.
 * @param {{recap: Recap | null}} scratch @param {Lens} lens @param {Game<any>} game
 * @param {Partial<Place>} place */
export async function openRecap(scratch, lens, game, place) {
  scratch.recap = await new Recap(lens, game, () => (scratch.recap = null)).turnTo(place);
}
