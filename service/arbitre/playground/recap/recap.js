// Going over a match without changing it: its review, its replay, or a round's best plan.
import { language, text } from "../language/language.js";
import { bookmark, linkInAddress, pushLink, setBookmark } from "../links/address.js";
import { linkBox, shareMatchButton } from "../links/buttons.js";
import { goalCard, howToPlay, scores } from "../match/cards.js";
import { variantOf } from "../match/guides.js";
import { stepButtons } from "../match/story.js";
import { actAndShow, activity } from "../page/activity.js";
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
/** @typedef {{table: any, played: string[], best: string[], text?: string, tools?: Child}} Lesson */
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

/** @type {Place} */
const START = { page: "replay", round: 1, at: 0, batches: 1 };

export class Recap {
  /** The recap on the screen. It lies on top of its game. @type {Recap | null} */
  static shown = null;

  /** The link that the player asked to share. */
  link = "";
  place = START;
  /** @type {Map<string, any>} */
  #answers = new Map();
  /** @type {{view: View, isDrawn: boolean} | null} */
  #showing = null;

  /** @param {Lens} lens @param {Game<any>} game */
  constructor(lens, game) {
    this.lens = lens;
    this.game = game;
  }

  /** @returns {State} */
  get state() {
    return this.game.state;
  }

  /** Go to a place, and note it in the browser's history. @param {Partial<Place>} change */
  async turnTo(change) {
    const place = { ...this.place, ...change };
    const isNewPage = this !== Recap.shown || place.page !== this.place.page;
    await this.#show(place);
    const [game, { secret }] = [this.lens.session.slot.key, this.game.saved];
    setBookmark({ game, secret, place }, isNewPage);
  }

  /** Show the place that the history has for this match, in the present language. With none, a
   * shared match opens on its replay. @param {Lens} lens @param {Game<any>} game */
  static async restore(lens, game) {
    const [mark, { shown }, { secret }] = [bookmark(), Recap, game.saved];
    const place = mark?.secret === secret ? mark?.place : undefined;
    if (secret && !place) return void (Recap.shown = null);
    const isShown = JSON.stringify(shown?.state.match) === JSON.stringify(game.state.match);
    const recap = shown && isShown ? shown : new Recap(lens, game);
    if (place?.page === "review" && recap.place.page !== "review")
      activity.spotlight = recap.place.exit ?? "";
    recap.game = game;
    await recap.#show(place ?? START);
  }

  /** A failure leaves the old page on the screen. @param {Place} place */
  async #show(place) {
    const pages = { review: reviewPage, replay: replayPage, ...this.lens.pages };
    const view = await pages[/** @type {keyof typeof pages} */ (place.page)](this, place);
    this.#showing = { view, isDrawn: false };
    [this.place, this.link, Recap.shown] = [place, "", this];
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

  /** A shared match has no game under it. */
  closeButton() {
    const close = () => {
      pushLink(linkInAddress());
      Recap.shown = null;
    };
    return (
      this.game.saved.secret && button("close", text.backToMatch, () => actAndShow("status", close))
    );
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
    const variant = table && variantOf(game)?.text;
    const sharing = goalCard(variant ? [`${variant}.`] : [], row(tools), linkBox(this));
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
