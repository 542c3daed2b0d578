// The page around the games: tabs, language, alerts, and drawing everything.
import { attrep } from "./attrep/view.js";
import { client, footer } from "./connection.js";
import { language, switchLanguage, text } from "./language/language.js";
import { linkInAddress, pushLink } from "./links/address.js";
import { detour, followAddress, wayBack } from "./links/detour.js";
import { setAsideCard } from "./match/cards.js";
import { tick } from "./match/clock.js";
import { act, activity, retry } from "./page/activity.js";
import { showAlerts } from "./page/alerts.js";
import { isRecentEnough } from "./page/browser.js";
import { announce, button, byId, html, show, shrinkToFit } from "./page/dom.js";
import { forgiveSlips } from "./page/slips.js";
import { linkedRounds } from "./sept-jours/linked-rounds.js";
import { septJours } from "./sept-jours/view.js";
import { takeReleasedLink } from "./storage/released.js";
import { recall, remember } from "./storage/storage.js";

/** @import { Session } from "./match/session.js" */
/** @import { Child } from "./page/dom.js" */
/**
 * @typedef {object} Screen
 * @property {Child} score
 * @property {Child} status
 * @property {Child} table
 * @property {Child} controls
 * @property {Child} [below]
 * @property {Child} aside
 * @property {boolean} finished
 * @property {() => void} drawn
 */
/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} title
 * @property {Session<any>} session
 * @property {() => Promise<void>} open
 * @property {(session: Session<any>) => Promise<void>} refresh Asks again for any advice or hint.
 * @property {(session: Session<any>) => Screen} screen
 */

const ICON = new URL("./icon.svg", import.meta.url).href;

/** @type {Tab[]} */
const tabs = [septJours, attrep];
let chosen = tabs.find(({ id }) => id === recall("game")) ?? septJours;

/** What a link opens lies on top of the chosen game, which waits. */
function showing() {
  const shared = tabs.find(({ session }) => session === detour.recap?.lens.session);
  return shared ?? (detour.session ? septJours : chosen);
}

/** Null during a shared match, which nobody plays. */
function sessionShowing() {
  return detour.recap ? null : (detour.session ?? chosen.session);
}

function unsaved() {
  const sessions = [...tabs.map(({ session }) => session), ...linkedRounds.values()];
  return sessions.filter(({ slot }) => slot.kept === "nothing");
}

async function open() {
  await followAddress();
  if (!detour.link) await chosen.open();
  const session = sessionShowing();
  if (session) await showing().refresh(session);
}

/** @param {Tab} tab */
function choose(tab) {
  if (activity.busy) return;
  chosen = tab;
  remember("game", tab.id);
  pushLink("");
  retry(open);
}

function draw() {
  const focused = document.activeElement?.id;
  const unfolded = [...document.querySelectorAll("details[open]")].map(({ id }) => id);
  const session = sessionShowing();
  const screen = session?.game ? showing().screen(session) : detour.recap?.screen();

  document.documentElement.lang = language;
  show("header", header());
  showAlerts(unsaved());
  announce("status", screen?.status);
  byId("status").classList.toggle("final", Boolean(screen?.finished));
  show("score", screen?.score, detour.recap && wayBack());
  show("table", screen?.table);
  show("controls", screen?.controls);
  show("below", screen?.below);
  show("aside", screen?.aside, session && setAsideCard(session.slot));
  show("footer", footer());

  shrinkToFit(byId("status"));
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  placeFocus(focused);
  screen?.drawn();
}

/** Focus what the task brought up, or else the control that had the focus, or else the status.
 * @param {string | undefined} before */
function placeFocus(before) {
  const spotlight = document.getElementById(activity.spotlight);
  activity.spotlight = "";
  spotlight?.scrollIntoView({ block: "nearest" });
  const same = before ? document.querySelector(`#${before}:not(:disabled)`) : null;
  const target = spotlight ?? same ?? (before ? byId("status") : null);
  /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });
}

function header() {
  const buttons = tabs.map((tab) =>
    button(`tab-${tab.id}`, tab.title, () => choose(tab), { "aria-pressed": tab === showing() }),
  );
  const translate = () => {
    if (activity.busy) return;
    switchLanguage();
    client.language = language;
    retry(open);
  };
  return [
    html("h1", {}, html("img", { src: ICON, alt: "" }), html("span", {}, "Arbitre")),
    html("nav", { "aria-label": text.games }, buttons),
    button("language", text.otherLanguage, translate, { lang: language === "fr" ? "en" : "fr" }),
  ];
}

/** What happens without the player: the clock runs, and other tabs play. */
function keepUp() {
  const session = sessionShowing();
  if (session?.game) tick(session.game);
  if (!activity.busy) showAlerts(unsaved());
  if (activity.pending.length || document.querySelector("dialog[open]")) return;
  const isStale = session?.game && session.slot.isStale;
  if (isStale || session?.isLate || linkInAddress() !== detour.link) act(open);
}

activity.redraw = draw;
detour.onMove = open;
detour.isGameWaiting = () => Boolean(chosen.session.game ?? chosen.session.slot.text);
forgiveSlips();
addEventListener("hashchange", () => (activity.pending.length ? retry(open) : keepUp()));
addEventListener("storage", keepUp);
addEventListener("beforeunload", (event) => unsaved().length > 0 && event.preventDefault());
if (isRecentEnough) {
  const lastLink = takeReleasedLink();
  if (lastLink && !linkInAddress()) pushLink(lastLink);
  setInterval(keepUp, 1000);
  act(open);
}
