// The odds of a throw, and the chance to win over a match.
import { text } from "../language/language.js";
import { html, svg } from "../page/dom.js";

/** @import { Schemas } from "../arbitre-sdk.js" */

const WIDTH = 300;

/** @param {Schemas["Outcome"][]} outcomes */
export function oddsChart(outcomes) {
  const [left, tall] = [16, 70];
  const tallest = Math.max(...outcomes.map(({ chance }) => chance));
  const step = Math.min((WIDTH - left) / outcomes.length, 50);
  const middle = (WIDTH + left) / 2;
  const bars = outcomes.map(({ points, chance }, index) => {
    const height = Math.max(1, (tall * chance) / tallest);
    return svg(
      "g",
      { transform: `translate(${middle + (index - (outcomes.length - 1) / 2) * step} 0)` },
      svg("rect", { x: -step * 0.38, y: -height, width: step * 0.76, height, rx: 2 }),
      svg("text", { y: -height - 4 }, chance < 0.005 ? "<1" : Math.round(chance * 100)),
      svg("text", { class: "tick", y: 14 }, points),
    );
  });
  const label = outcomes.map(({ points, chance }) => text.chanceOf(points, chance)).join("; ");
  const chart = svg(
    "svg",
    {
      id: "odds",
      viewBox: `0 ${-tall - 16} ${WIDTH} ${tall + 50}`,
      role: "img",
      "aria-label": label,
    },
    bars,
    svg("text", { x: middle, y: 29 }, text.pointsAxis),
    svg("text", { transform: `translate(9 ${-tall / 2}) rotate(-90)` }, text.chanceAxis),
  );
  return figure(chart, text.oddsCaption);
}

/** @param {number[]} chances The first player's, from the start. @param {string} player */
export function chancesChart(chances, player) {
  const [left, right, tall] = [38, WIDTH - 14, 100];
  const turns = chances.length - 1;
  const x = (/** @type {number} */ turn) => left + ((right - left) * turn) / turns;
  const y = (/** @type {number} */ chance) => tall * (1 - chance);
  const grid = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { class: "grid", d: `M${left} ${y(chance)}H${right}` }),
    svg("text", { x: 16, y: y(chance) + 3 }, text.percent(chance, 0)),
  ]);
  const ticks = [...chances.keys()]
    .filter((turn) => turn % Math.ceil(turns / 10) === 0)
    .map((turn) => svg("text", { class: "tick", x: x(turn), y: tall + 15 }, turn));
  const dots = chances.map((chance, turn) => svg("circle", { cx: x(turn), cy: y(chance), r: 2.5 }));
  const label = chances.map((chance) => text.percent(chance, 0)).join(", ");
  const chart = svg(
    "svg",
    { id: "chances", viewBox: `0 -8 ${WIDTH} ${tall + 42}`, role: "img", "aria-label": label },
    grid,
    ticks,
    svg("polyline", { points: chances.map((chance, turn) => `${x(turn)},${y(chance)}`).join(" ") }),
    turns <= 40 && dots,
    svg("text", { x: (left + right) / 2, y: tall + 30 }, text.turnsAxis),
  );
  return figure(chart, text.chancesCaption(player));
}

/** @param {SVGElement} chart @param {string} caption */
function figure(chart, caption) {
  return html("figure", {}, chart, html("figcaption", { class: "muted" }, caption));
}
