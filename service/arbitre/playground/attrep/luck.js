// In the review of a match: luck beside skill, and the chance to win.
import { text } from "../language/language.js";
import { nameOf } from "../match/names.js";
import { html } from "../page/dom.js";
import { chancesChart } from "./charts.js";

/** @import { Schemas } from "../arbitre-sdk.js" */

/** @param {Schemas["AttrepMatchRequest"]} match @param {Schemas["AttrepReview"]} review */
export function luckAndSkill(match, review) {
  const { players, mistakes, win_chances } = review;
  const accounts = players.map(({ player, luck, points_lost }) => {
    const own = mistakes.filter((mistake) => mistake.player === player);
    const wasted = own.reduce((sum, mistake) => sum + mistake.points_lost, 0);
    return { player, luck, skill: -wasted, traded: wasted - points_lost };
  });
  const hasTrades = accounts.some(({ traded }) => text.signed(traded) !== text.signed(0));
  /** @type {("luck" | "skill" | "traded")[]} */
  const columns = hasTrades ? ["luck", "skill", "traded"] : ["luck", "skill"];
  const titles = [text.players, ...columns.map((column) => text[column])].map((title) =>
    html("th", { scope: "col" }, title),
  );
  const rows = accounts.map((account) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", {}, nameOf(match, account.player))),
      columns.map((column) => html("td", {}, text.signed(account[column]))),
    ),
  );
  const table = html(
    "table",
    { id: "luck" },
    html("caption", { class: "muted" }, text.luckCaption, hasTrades && ` ${text.tradedCaption}`),
    html("thead", {}, html("tr", {}, titles)),
    html("tbody", {}, rows),
  );
  const chart =
    win_chances.length > 1 && chancesChart(win_chances, nameOf(match, match.players[0] ?? ""));
  return [html("h2", {}, text.luckAndSkill), table, chart];
}
