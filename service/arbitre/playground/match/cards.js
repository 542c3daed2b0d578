// The cards beside the table that both games show.
import { text } from "../language/language.js";
import { copyable } from "../page/copyable.js";
import { html, svg } from "../page/dom.js";
import { clock } from "./clock.js";
import { nameOf } from "./names.js";
import { levelOf } from "./players.js";

/** @import { Child } from "../page/dom.js" */
/** @import { Slot, State } from "../storage/saves.js" */
/** @import { Game } from "./session.js" */
/** @import { Event, Moment } from "./story.js" */

/** The scores as they stand, or as they stood at an earlier moment.
 * @param {Game<State>} game @param {string} heading @param {string | null | undefined} playing
 * @param {Moment | null | undefined} earlier */
export function scores(game, heading, playing, earlier) {
  const { standings, winners, match } = game.state;
  const rows = standings.map(({ player, points }, seat) => {
    const hasWon = !earlier && winners.includes(player);
    const level = game.guide.levels.find(({ level }) => level === levelOf(match, player));
    return html(
      "li",
      { "aria-current": player === playing },
      html(
        "span",
        { class: "mark", "aria-hidden": true },
        hasWon ? "★" : player === playing && "▸",
      ),
      html("bdi", {}, nameOf(match, player)),
      absence(match, player, earlier),
      level && robot(),
      level && html("small", {}, level.text),
      html("strong", {}, earlier ? (earlier.totals[seat] ?? 0) : points),
    );
  });
  return [
    html("h2", {}, heading, clock(game)),
    html("ul", { id: "standings", "aria-label": text.scores }, rows),
  ];
}

/** A shared match may come from a front end where players join and leave.
 * @param {State["match"]} match @param {string} player @param {Moment | null} [moment] */
function absence({ seats }, player, moment) {
  const { round = Infinity, told = [], untold = [] } = moment ?? {};
  const seat = seats?.find((each) => each.player === player);
  const has = (/** @type {Event[]} */ events, /** @type {string} */ kind) =>
    events.some((event) => event.kind === kind && event.player === player);
  const isPastLastRound = round > (seat?.last_round ?? Infinity) && !has(untold, "left");
  if (has(told, "left") || isPastLastRound) return html("em", {}, text.hasLeft);
  const isEarly = round < (seat?.first_round ?? 1) || has(untold, "joined");
  return isEarly && html("em", {}, text.joinsLater);
}

function robot() {
  return svg(
    "svg",
    { class: "robot", viewBox: "0 0 16 16", role: "img", "aria-label": text.computer },
    svg("rect", { x: 2.5, y: 5, width: 11, height: 10, rx: 2.5 }),
    svg("path", { d: "M8 5V1.5M6 9v1.5M10 9v1.5M0.75 9v2M15.25 9v2" }),
  );
}

/** The game's goal, above the buttons that act on the match.
 * @param {string[]} paragraphs @param {Child[]} more */
export function goalCard(paragraphs, ...more) {
  const goal = html(
    "div",
    { id: "goal" },
    paragraphs.map((words) => html("p", {}, words)),
  );
  return html("section", { class: "card" }, goal, ...more);
}

/** @param {Game<State>} game */
export function howToPlay({ guide }) {
  return html(
    "details",
    { id: "how", class: "card" },
    html("summary", { id: "how-toggle" }, text.howToPlay),
    guide.text.split("\n\n").map((paragraph) => html("p", {}, paragraph)),
  );
}

/** The saves that could not be opened. @param {Slot} slot */
export function setAsideCard({ setAside }) {
  const copies = setAside.map((each, index) => copyable(`unreadable-${index}`, each, text.copy));
  const summary = html("summary", { id: "unreadable-toggle" }, text.setAside);
  return copies.length > 0 && html("details", { id: "unreadable", class: "card" }, summary, copies);
}
