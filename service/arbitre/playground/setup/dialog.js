// The dialog that starts a new match.
import { text } from "../language/language.js";
import { variantOf } from "../match/guides.js";
import { peopleOf } from "../match/players.js";
import { act, activity, inWords } from "../page/activity.js";
import { button, byId, html, PRIMARY, row, show } from "../page/dom.js";
import { flag, select, unflag } from "../page/fields.js";
import { newSave } from "../storage/saves.js";
import { seating } from "./seats.js";

/** @import { Game, Session } from "../match/session.js" */
/** @import { Play, Saved, State } from "../storage/saves.js" */
/**
 * @template {State} S
 * @typedef {object} Terms What a game adds to the dialog.
 * @property {boolean} soloHasLength
 * @property {(rules: S["match"]["rules"]) => string} [explain] A sentence under the chosen variant.
 * @property {(match: S["match"]) => boolean} hasBegun
 * @property {string} [opening] The action that a match starts with.
 */

const LONGEST = 100;
const USUAL_LENGTH = { rounds: 3, minutes: 10 };

/** @template {State} S @param {Session<S>} session @param {Terms<S>} terms */
export function askForMatch(session, terms) {
  return act(async () => {
    if (session.slot.isStale) await session.open(); // So that the warning is about the real match.
    openDialog(session, terms);
  });
}

/** @template {State} S @param {Session<S>} session @param {Terms<S>} terms */
function openDialog(session, terms) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("setup"));
  const { saved, state, guide } = session.current;
  const variant = variantField(session.current, terms);
  const length = lengthField(saved);
  const seats = seating(saved.match, guide, (count) => {
    length.element.hidden = count === 1 && !terms.soloHasLength;
  });
  const problem = html("p", { id: "setup-problem", class: "problem", role: "alert" });
  const warning = html("p", { id: "warning", class: "warning", role: "alert" });
  const submit = html("button", { id: "start", ...PRIMARY }, text.start);
  const isShowing = () => dialog.open && form.isConnected;

  function onsubmit(/** @type {SubmitEvent} */ event) {
    event.preventDefault();
    unflag();
    problem.textContent = "";
    const table = seats.read();
    const end = table && length.read();
    if (!table || !end) return;
    const { rounds, minutes } = end;
    const match = { ...table, rules: variant.read(), round_limit: rounds };
    /** @type {Play} */
    const opening = terms.opening ? { player: peopleOf(table)[0], action: terms.opening } : {};

    const start = async () => {
      const deadline = minutes && Date.now() + minutes * 60_000;
      const draft = { ...newSave(/** @type {S["match"]} */ (match)), deadline, minutes };
      const game = await session.ask(draft, opening);
      if (!isShowing()) return; // Canceled while the call was under way.
      if (session.slot.isStale) return warnOfOtherTab();
      session.keep(game);
      dialog.close();
      activity.spotlight = "status";
    };
    act(start, (error) => seats.flagName(error) || (problem.textContent = inWords(error)));
  }

  /** @param {string} words */
  function warn(words) {
    [warning.textContent, submit.textContent] = [words, text.eraseAndStart];
  }

  async function warnOfOtherTab() {
    await session.open();
    warn(text.willEraseOtherTab);
  }

  if (state.next && terms.hasBegun(saved.match)) warn(text.willErase);
  const form = html(
    "form",
    { onsubmit, oninput: unflag, novalidate: true },
    // With the focus on a field, a second Enter would start the match.
    html("h2", { id: "setup-title", tabindex: -1, autofocus: true }, text.newGame),
    seats.element,
    variant.element,
    length.element,
    html(
      "div",
      { class: "actions" },
      warning,
      problem,
      html("p", { class: "slow", role: "status" }),
      row(
        submit,
        button("cancel", text.cancel, () => dialog.close()),
      ),
    ),
  );
  // The button that opened the dialog has been drawn anew, so the browser cannot return to it.
  dialog.onclose = () => document.activeElement?.id === "status" || byId("new").focus();
  show("setup", form);
  dialog.showModal();
}

/** @template {State} S @param {Game<S>} game @param {Terms<S>} terms */
function variantField(game, { explain }) {
  const { variants } = game.guide;
  const titles = Object.fromEntries(variants.map(({ code, text }) => [code, text]));
  const meaning = html("p", { id: "meaning", class: "muted" });
  const props = { onchange: showMeaning, "aria-describedby": meaning.id };
  const menu = select("variant", titles, variantOf(game)?.code ?? "", props);
  const read = () => /** @type {S["match"]["rules"]} */ (variants[menu.selectedIndex]?.rules);

  function showMeaning() {
    meaning.textContent = explain?.(read()) ?? "";
  }
  showMeaning();
  return { element: html("div", {}, html("label", {}, text.variant, menu), meaning), read };
}

/** It offers the last match's length again. @param {Saved<State>} saved */
function lengthField({ match, deadline, minutes }) {
  const lastUnit = deadline === undefined ? "rounds" : "minutes";
  const value = minutes ?? match.round_limit ?? USUAL_LENGTH[lastUnit];
  const props = { name: "length", value, inputmode: "numeric", "aria-label": text.length };
  const count = html("input", props);
  const unit = select("unit", text.units, lastUnit, { "aria-label": text.unit });
  const line = html("div", { class: "length" }, count, unit);
  const element = html("fieldset", {}, html("legend", {}, text.length), line);

  /** Null after flagging a fault. @returns {{rounds?: number, minutes?: number} | null} */
  function read() {
    if (element.hidden) return {};
    const number = /^\s*\d+\s*$/.test(count.value) ? Number(count.value) : 0;
    if (number >= 1 && number <= LONGEST) return { [unit.value]: number };
    flag(count, text.badLength(LONGEST));
    return null;
  }
  return { element, read };
}
