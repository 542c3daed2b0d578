// The auction, for several players at one screen.
import { button, html } from "../dom.js";
import { text } from "../language.js";
import { act, last } from "../session.js";
import * as game from "./game.js";

export function auction() {
  const { record, verdicts } = game.session.current;
  const { bids } = last(record.match.rounds);
  const { player: leader, bid: top } = verdicts.round;

  const forms = record.match.players.map((player, seat) => {
    const limits = { type: "number", min: 0, max: 999, required: true, inputmode: "numeric" };
    const placeholder = bids.findLast((bid) => bid.player === player)?.points;
    const points = html("input", { id: `bid-${seat}`, ...limits, placeholder });
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      act(() => game.bid(player, points.valueAsNumber));
    };
    return html(
      "form",
      { class: "bid", onsubmit },
      html("label", { for: points.id }, player),
      points,
      html("button", { id: `announce-${seat}` }, text.bid),
    );
  });
  const close =
    leader === null
      ? button("pass", text.nobodyBids, () => act(game.concede))
      : button("close", text.closeAuction(leader), () => act(game.closeAuction), {
          class: "primary",
        });
  return {
    status: leader === null ? text.auction : text.topBid(leader, top ?? 0),
    controls: [html("div", { class: "bids" }, forms), html("div", { class: "row" }, close)],
  };
}
