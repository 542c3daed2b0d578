// The best plays, and a chart of where rolling again can lead.
import { client } from "../connection.js";
import { text } from "../language/language.js";
import { dieImage } from "../match/dice.js";
import { button, html, row } from "../page/dom.js";
import { oddsChart } from "./charts.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @typedef {Schemas["AttrepAction"] & Schemas["AttrepRatedAction"]} Rated */
/** @typedef {{best: Rated, mirrors: Rated[]}} Line */
/** @typedef {{reason: string, lines: Line[], odds: Schemas["Odds"] | null}} Advice */

const MOST_LINES = 3;

/** @param {Schemas["AttrepState"]} state @returns {Promise<Advice>} */
export async function advise({ match, actions, table }) {
  const advice = await client.attrep.adviseMatch({ match });
  const rated = advice.actions.flatMap((rating) =>
    actions
      .filter(({ action }) => action === rating.action)
      .map((each) => ({ ...each, ...rating })),
  );
  /** @type {Line[]} */
  const lines = [];
  for (const play of rated) {
    const line = lines.find(({ best }) => areMirrored(best, play));
    if (line) line.mirrors.push(play);
    else lines.push({ best: play, mirrors: [] });
  }
  const rolling = rated.find(({ dice_to_roll }) => dice_to_roll);
  const odds =
    rolling &&
    (await client.attrep.rollOdds({
      rules: match.rules,
      kept: [...(table?.kept ?? []), ...rolling.faces],
      dice_to_roll: rolling.dice_to_roll ?? 0,
    }));
  return {
    reason: advice.text,
    lines: lines.filter(({ best }, rank) => rank < MOST_LINES || best.kind === "stop"),
    odds: odds ?? null,
  };
}

/** @param {Advice} advice @param {(action: string) => void} follow */
export function adviceCard({ reason, lines, odds }, follow) {
  const rows = lines.map(({ best, mirrors }, index) => {
    const words = best.faces.length
      ? [
          html("span", {}, best.kind === "keep" ? text.keep : text.lose),
          html("span", {}, best.faces.map(dieImage)),
          best.dice_to_roll !== null && html("span", {}, text.andRoll(best.dice_to_roll)),
        ]
      : best.kind === "stop"
        ? text.stopWith(best.points ?? 0)
        : text.rollAgain(best.dice_to_roll);
    const figures = [
      best.win_chance !== null && html("strong", {}, text.toWin(best.win_chance)),
      html("small", {}, text.onAverage(best.expected_points)),
    ];
    const label = [
      html("span", { class: "words" }, words),
      html("span", { class: "figures" }, figures),
    ];
    const others = mirrors.map(({ action, faces, text: title }, place) =>
      button(`follow-${index}-${place}`, [text.or, ...faces.map(dieImage)], () => follow(action), {
        "aria-label": title,
      }),
    );
    return html(
      "li",
      {},
      button(`follow-${index}`, label, () => follow(best.action)),
      row(others),
    );
  });
  return html(
    "section",
    { id: "advice", class: "card", tabindex: -1, "aria-labelledby": "advice-title" },
    html("h2", { id: "advice-title" }, text.advice),
    html("p", { id: "reason" }, reason),
    html("p", { class: "muted" }, text.pressAPlay),
    html("ol", {}, rows),
    odds && oddsChart(odds.outcomes),
  );
}

/** Plays of one shape with the same figures, such as keeping either of two pairs.
 * @param {Rated} one @param {Rated} other */
function areMirrored(one, other) {
  return (
    one.kind === other.kind &&
    one.faces.length === other.faces.length &&
    Math.abs(one.expected_points - other.expected_points) < 1e-9 &&
    Math.abs((one.win_chance ?? 0) - (other.win_chance ?? 0)) < 1e-9
  );
}
