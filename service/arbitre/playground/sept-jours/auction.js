// The auction. People share one screen, so one form serves whoever speaks.
import { text } from "../language/language.js";
import { nameOf } from "../match/names.js";
import { peopleOf } from "../match/players.js";
import { act, actAndShow, Objection } from "../page/activity.js";
import { button, html, PRIMARY, row } from "../page/dom.js";
import { select } from "../page/fields.js";
import { scratchFor } from "./game.js";

/** @import { Table } from "./game.js" */

/** @param {Table} session */
export function auction(session) {
  const { saved, state } = session.current;
  const { match, table, next, actions } = state;
  const draft = scratchFor(saved).bid;
  const people = peopleOf(match);
  const awaited = people.filter((name) => next?.players.includes(name));
  const speaker = (draft.seat ? people[Number(draft.seat)] : awaited[0]) ?? "";
  const bids = actions.flatMap(({ bid }) => bid ?? []);

  const object = (/** @type {string} */ words) => act(() => Promise.reject(new Objection(words)));
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (/^\d{1,3}$/.test(draft.typed)) session.play(`bid ${draft.typed}`, speaker);
    else object(text.badBid);
  };
  const pass = () => (draft.typed ? object(text.unsentBid) : session.play("pass", speaker));

  const who = select(
    "bidder",
    Object.fromEntries(people.map((player, seat) => [seat, nameOf(match, player)])),
    String(people.indexOf(speaker)),
    {
      id: "bidder",
      "aria-label": text.bidder,
      onchange: ({ target }) => act(() => (draft.seat = target.value)),
    },
  );
  const points = html("input", {
    id: "bid",
    value: draft.typed,
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: [...new Set([bids[0], bids.at(-1)])].join("–"),
    "aria-label": text.yourBid,
    oninput: ({ target }) => (draft.typed = target.value.trim()),
  });
  const form = html(
    "form",
    { class: "bid", onsubmit },
    people.length > 1 && who,
    bids.length > 0 && [points, html("button", { id: "announce", ...PRIMARY }, text.bid)],
    button("pass", text.pass, pass, { disabled: !awaited.includes(speaker) }),
  );
  const standing = table?.player ? text.topBid(nameOf(match, table.player), table.bid ?? 0) : "";
  const choice = bids.length ? text.raiseOrPass : text.onlyPass;
  return {
    // A bid that has just been told need not be said twice.
    prompt: [
      saved.events.some(({ kind }) => kind === "bid") ? "" : standing,
      text.addressing(nameOf(match, speaker), standing ? choice : text.bidOrPass),
    ].join(" "),
    controls: [form, row(takeBackButton(session))],
  };
}

/** @param {Table} session */
export function takeBackButton(session) {
  const { past, log } = session.current.saved;
  const label = log.at(-1)?.play.action === "pass" ? text.takeBackPass : text.takeBackBid;
  return (
    past.length > 0 && button("take-back", label, () => actAndShow("status", () => session.undo()))
  );
}
