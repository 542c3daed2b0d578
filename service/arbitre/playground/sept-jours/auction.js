// The auction, for several players at one screen.
import { button, html } from "../dom.js";
import { nameOf, text } from "../language.js";
import { act, Illegal, last } from "../session.js";
import * as game from "./game.js";

/** What is typed but not announced, by player. It outlives a redraw. @type {Map<string, string>} */
const drafts = new Map();

export function auction() {
  const { record, verdicts } = game.session.current;
  const { players, rounds } = record.match;
  const { player: leader, bid: top } = verdicts.round;

  const end = (/** @type {() => Promise<unknown>} */ how) =>
    act(async () => {
      const waiting = players.find((player) => drafts.get(player));
      if (waiting) throw new Illegal(text.unannounced(nameOf(waiting)));
      await how();
    });
  const close =
    leader === null
      ? button("pass", text.nobodyBids, () => end(game.concede))
      : button("close", text.closeAuction, () => end(game.closeAuction), { class: "primary" });
  const forms = players.map((player, seat) => {
    const announced = last(rounds).bids.findLast((bid) => bid.player === player);
    return bidForm(player, seat, announced?.points);
  });
  return {
    status: leader === null ? text.auction : text.topBid(nameOf(leader), top ?? 0),
    controls: [html("div", { class: "bids" }, forms), html("div", { class: "row" }, close)],
  };
}

/** @param {string} player @param {number} seat @param {number | undefined} announced */
function bidForm(player, seat, announced) {
  const limits = { type: "number", min: 0, max: 999, required: true, inputmode: "numeric" };
  const oninput = () => drafts.set(player, points.value);
  /** @type {HTMLInputElement} */
  const points = html("input", {
    id: `bid-${seat}`,
    ...limits,
    value: drafts.get(player),
    oninput,
  });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    drafts.delete(player);
    act(() => game.bid(player, points.valueAsNumber));
  };
  return html(
    "form",
    { class: "bid", onsubmit },
    html("label", { for: points.id }, nameOf(player), announced !== undefined && ` (${announced})`),
    points,
    html("button", { id: `announce-${seat}` }, text.bid),
  );
}
