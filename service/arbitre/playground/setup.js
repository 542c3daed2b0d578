// The dialog that starts a new game.
import { button, byId, html, show } from "./dom.js";
import { nameOf, text } from "./language.js";
import { act, activity } from "./session.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{players: string[], rounds: number, form: FormData}} Choices */

/**
 * @param {{players: string[], seats: number, rounds: number, roundsLabel: string, fields: Child}} form
 * @param {(choices: Choices) => Promise<unknown>} start
 */
export function askForGame({ players, seats, rounds, roundsLabel, fields }, start) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("setup"));
  const names = html("div", { class: "names" });
  const problem = html("p", { class: "problem", role: "alert" });

  const add = button("add-player", text.addPlayer, () => seat("").focus());
  const remove = button("remove-player", text.removePlayer, () => {
    names.lastChild?.remove();
    count();
  });
  function count() {
    add.disabled = names.children.length >= seats;
    remove.disabled = names.children.length <= 1;
  }
  function seat(/** @type {string} */ value) {
    const label = text.player(names.children.length + 1);
    const props = { name: "player", value, maxlength: 64, placeholder: label, "aria-label": label };
    const input = names.appendChild(html("input", props));
    count();
    return input;
  }
  players.map(nameOf).forEach(seat);

  async function onsubmit(/** @type {SubmitEvent} */ event) {
    event.preventDefault();
    if (activity.busy) return;
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const typed = form
      .getAll("player")
      .map((name, index) => String(name).trim() || text.player(index + 1));
    await act(() => start({ players: typed, rounds: Number(form.get("rounds")), form }));
    problem.textContent = activity.retry ? text.unreachable : activity.notice;
    if (problem.textContent) return;
    dialog.close();
    byId("status").focus();
  }

  const length = {
    type: "number",
    name: "rounds",
    value: rounds,
    min: 1,
    max: 100,
    required: true,
  };
  const buttons = [
    html("button", { id: "start", class: "primary" }, text.start),
    button("cancel", text.cancel, () => dialog.close()),
  ];
  show(
    "setup",
    html(
      "form",
      { onsubmit },
      html("h2", { id: "setup-title" }, text.newGame),
      html(
        "fieldset",
        {},
        html("legend", {}, text.players),
        names,
        html("div", { class: "row" }, add, remove),
      ),
      fields,
      html("label", {}, roundsLabel, html("input", length)),
      problem,
      html("div", { class: "row actions" }, buttons),
    ),
  );
  dialog.showModal();
}

/** @param {string} name @param {string} label @param {Record<string, string>} options @param {string} value */
export function select(name, label, options, value) {
  const items = Object.entries(options).map(([key, title]) =>
    html("option", { value: key, selected: key === value }, title),
  );
  return html("label", {}, label, html("select", { name }, items));
}

/** @param {string} name @param {string} label @param {boolean} checked */
export function checkbox(name, label, checked) {
  return html(
    "label",
    { class: "check" },
    html("input", { type: "checkbox", name, checked }),
    label,
  );
}
