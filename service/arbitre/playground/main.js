// The page around the games: tabs, language, and drawing everything.
import { attrep } from "./attrep/view.js";
import { developerPanel } from "./developer.js";
import { button, byId, html, show } from "./dom.js";
import { language, switchLanguage, text } from "./language.js";
import { sharedDeal } from "./sept-jours/links.js";
import { septJours } from "./sept-jours/view.js";
import { act, activity, cancelLater } from "./session.js";
import { recall, remember } from "./storage.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{status: string, table: Child, controls: Child, aside: Child, finished: boolean, drawn?: () => void}} Screen */
/** @typedef {{id: string, title: string, open(): Promise<unknown>, screen(): Screen | null}} Game */

/** @type {Game[]} */
const games = [septJours, attrep];
let game = games.find(({ id }) => id === recall("game")) ?? septJours;

/** @param {Game} chosen */
function open(chosen) {
  act(() => {
    game = chosen;
    remember("game", game.id);
    return game.open();
  });
}

function draw() {
  const focused = document.activeElement?.id;
  const unfolded = [...document.querySelectorAll("details[open]")].map(({ id }) => id);
  const screen = game.screen();
  const { notice, retry } = activity;

  document.documentElement.lang = language;
  show("header", header());
  show("offline", retry && [text.unreachable, button("retry", text.retry, () => act(retry))]);
  // Setting the same text again would make a screen reader repeat it.
  if (byId("status").textContent !== screen?.status) show("status", screen?.status);
  byId("status").classList.toggle("final", Boolean(screen?.finished));
  show("notice", notice);
  show("table", screen?.table);
  show("controls", screen?.controls);
  show("aside", screen?.aside);
  show("footer", developerPanel(), html("a", { href: "docs" }, text.reference));

  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  if (focused) keepFocus(focused);
  cancelLater();
  screen?.drawn?.();
}

/** Back to the same control or, if it is gone, to the one to use next. @param {string} id */
function keepFocus(id) {
  const same = id === "status" ? [] : [`#${id}`];
  const choices = [
    ...same,
    "#retry",
    "#free button",
    "#controls .primary",
    "#board [tabindex]",
    "#status",
  ];
  const found = choices.map((choice) => document.querySelector(`:is(${choice}):not(:disabled)`));
  /** @type {HTMLElement} */ (found.find(Boolean)).focus({ preventScroll: true });
}

function header() {
  const tabs = games.map((each) =>
    button(`tab-${each.id}`, each.title, () => open(each), { "aria-pressed": each === game }),
  );
  const translate = () => {
    switchLanguage();
    activity.notice = "";
    draw();
  };
  return [
    html(
      "h1",
      {},
      html("img", { src: "playground/icon.svg", alt: "" }),
      html("span", {}, "Arbitre"),
    ),
    html("nav", { "aria-label": text.games }, tabs),
    button("language", text.otherLanguage, translate, { lang: language === "fr" ? "en" : "fr" }),
  ];
}

/** After a play the buttons change, so a double click's second half would make another play.
 * @param {MouseEvent} event */
function ignoreSecondClick(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.detail > 1 && target.closest("#controls button:not(#undo), .landing")) {
    event.stopPropagation();
    event.preventDefault();
  }
}

activity.redraw = draw;
addEventListener("click", ignoreSecondClick, { capture: true });
addEventListener("hashchange", () => sharedDeal() && open(septJours));
open(sharedDeal() ? septJours : game);
