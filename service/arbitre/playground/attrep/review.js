// The review of a match of Attrep: luck beside skill, and the chance to win.
import { html } from "../dom.js";
import { text } from "../language.js";
import { reviewCard } from "../review.js";
import { chancesChart } from "./charts.js";

/** @import { Schemas } from "../api.js" */

/** @param {Schemas["AttrepReview"]} review */
export function attrepReview(review) {
  const { players, win_chances } = review;
  const titles = [text.players, text.luck, text.skill].map((title) =>
    html("th", { scope: "col" }, title),
  );
  const rows = players.map(({ player, luck, points_lost }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", {}, player)),
      [luck, -points_lost].map((points) => html("td", {}, text.signed(points))),
    ),
  );
  const table = html(
    "table",
    { id: "luck" },
    html("caption", { class: "muted" }, text.luckCaption),
    html("thead", {}, html("tr", {}, titles)),
    html("tbody", {}, rows),
  );
  const chart = win_chances.length > 1 && chancesChart(win_chances, players[0]?.player ?? "");
  return reviewCard(review, [table, chart]);
}
