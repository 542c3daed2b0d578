// The part of set-up that seats people and computers.
import { text } from "../language/language.js";
import { isNamedByHand, nameOf, PRONOUNS, seatsFor, tidy } from "../match/names.js";
import { COMPUTER_NAMES, levelOf } from "../match/players.js";
import { button, html, row } from "../page/dom.js";
import { isRefusal } from "../page/failures.js";
import { flag, select } from "../page/fields.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Guide } from "../match/guides.js" */
/** @import { Seated } from "../match/players.js" */

/** @param {Seated} before @param {Guide} guide @param {(count: number) => void} onCount */
export function seating(before, guide, onCount) {
  const most = guide.most_players;
  /** @type {Record<string, string>} */
  const kinds = { "": text.person };
  for (const each of guide.levels) kinds[each.level] = text.computerAt(each.text);
  const list = html("div", { class: "seats" });
  const legend = html("legend");
  /** The fields whose name a person has typed. @type {Set<HTMLInputElement>} */
  const typed = new Set();
  const names = () => [...list.querySelectorAll("input")];
  const levels = () => [...list.querySelectorAll("select")];
  const unused = (/** @type {string[]} */ ...wishes) =>
    [...wishes, ...Array.from({ length: most }, (_, seat) => text.player(seat + 1))].find(
      (wish) => !names().some(({ value }) => tidy(value) === wish),
    ) ?? "";
  const adders = [
    button("add-player", text.addPerson, () => seat(unused(), "").select()),
    button("add-computer", text.addComputer, () =>
      seat(unused(...COMPUTER_NAMES), "medium").select(),
    ),
  ];

  /** @param {string} name @param {string} level */
  function seat(name, level) {
    const input = html("input", {
      name: "player",
      value: name,
      autocomplete: "off",
      oninput: ({ target }) => typed.add(target),
    });
    const onclick = () => {
      line.remove();
      renumber();
      adders[0]?.focus();
    };
    const remove = html("button", { type: "button", class: "remove", onclick }, "✕");
    const line = html("div", { class: "seat" }, input, select("level", kinds, level), remove);
    list.append(line);
    renumber();
    input.focus();
    return input;
  }

  function renumber() {
    const count = list.children.length;
    list.querySelectorAll("button").forEach((remove, index) => {
      const player = text.player(index + 1);
      names()[index]?.setAttribute("aria-label", player);
      levels()[index]?.setAttribute("aria-label", text.playedBy(player));
      remove.setAttribute("aria-label", text.remove(player));
      remove.disabled = count === 1;
    });
    for (const add of adders) add.disabled = count >= most;
    legend.textContent = `${text.players} (${count})`;
    onCount(count);
  }

  /** The table as entered, or null after flagging that it has no person. @returns {Seated | null} */
  function read() {
    const players = names().map(({ value }) => tidy(value));
    const computers = /** @type {Schemas["Computer"][]} */ (
      levels()
        .map(({ value }, seat) => ({ player: players[seat], level: value }))
        .filter(({ level }) => level)
    );
    const seats = seatsFor(
      names()
        .filter((field) => typed.has(field))
        .map(({ value }) => tidy(value)),
    );
    if (computers.length < players.length) return { players, computers, seats };
    flag(levels()[0] ?? list, text.noPerson);
    return null;
  }

  /** Flag the name that the referee refused. False if the error is about something else.
   * @param {unknown} error */
  function flagName(error) {
    if (!isRefusal(error)) return false;
    const [, seat] = error.pointer?.match(/^\/match\/players\/(\d+)$/) ?? [];
    const field = names()[Number(seat)];
    if (!field) return false;
    const wrongLength = tidy(field.value) ? text.longName : text.blankName;
    flag(field, error.code === "duplicate_player" ? text.sameName : wrongLength);
    return true;
  }

  for (const [index, player] of before.players.entries()) {
    const isTyped = isNamedByHand(before, player);
    const name =
      !isTyped && PRONOUNS.includes(player) ? text.player(index + 1) : nameOf(before, player);
    const field = seat(name, levelOf(before, player) ?? "");
    if (isTyped) typed.add(field);
  }
  return {
    element: html("fieldset", {}, legend, list, row(adders)),
    read,
    flagName,
  };
}
