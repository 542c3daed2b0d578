// The advisor's best decisions, and a chart of where rolling again can lead.
import { dieImage } from "../dice.js";
import { button, html, svg } from "../dom.js";
import { text } from "../language.js";

/** @import { Schemas } from "../api.js" */

const [WIDTH, BARS_HEIGHT] = [300, 70];

/**
 * @param {{actions: Schemas["Action"][], odds: Schemas["Odds"] | null}} advice
 * @param {(decision: Schemas["Decision"]) => void} follow
 */
export function adviceCard({ actions, odds }, follow) {
  const hasChoice = new Set(actions.map(({ decision }) => String(decision.eliminate))).size > 1;
  const rows = actions.slice(0, 3).map(({ decision, expected_points }, index) => {
    const { eliminate = [], keep = [], then } = decision;
    const words = [
      hasChoice && html("span", {}, text.lose, eliminate.map(dieImage)),
      keep.length > 0 && html("span", {}, text.keep, keep.map(dieImage)),
      html("span", {}, then === "stop" ? text.stop : text.rollAgain),
    ];
    const label = [
      html("span", { class: "words" }, words),
      html("strong", {}, text.number(expected_points)),
    ];
    return html(
      "li",
      {},
      button(`follow-${index}`, label, () => follow(decision)),
    );
  });
  return html(
    "section",
    { id: "advice", class: "card" },
    html("h2", {}, text.advice),
    html("p", { class: "muted" }, text.meanPoints),
    html("ol", {}, rows),
    odds &&
      html("figure", {}, chart(odds.outcomes), html("figcaption", { class: "muted" }, text.chart)),
  );
}

/** @param {Schemas["Outcome"][]} outcomes */
function chart(outcomes) {
  const tallest = Math.max(...outcomes.map(({ chance }) => chance));
  const step = Math.min(WIDTH / outcomes.length, 50);
  const bars = outcomes.map(({ points, chance }, index) => {
    const height = Math.max(1, (BARS_HEIGHT * chance) / tallest);
    return svg(
      "g",
      { transform: `translate(${WIDTH / 2 + (index - (outcomes.length - 1) / 2) * step} 0)` },
      svg("rect", { x: -step * 0.38, y: -height, width: step * 0.76, height, rx: 2 }),
      svg(
        "text",
        { class: "chance", y: -height - 4 },
        chance < 0.005 ? "<1" : Math.round(chance * 100),
      ),
      svg("text", { y: 14 }, points),
    );
  });
  const label = outcomes.map(({ points, chance }) => text.chanceOf(points, chance)).join("; ");
  const viewBox = `0 ${-BARS_HEIGHT - 16} ${WIDTH} ${BARS_HEIGHT + 34}`;
  return svg("svg", { id: "odds", viewBox, role: "img", "aria-label": label }, bars);
}
