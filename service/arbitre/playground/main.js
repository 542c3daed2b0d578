// The page around the games: tabs, language, alerts, and drawing everything.
import { attrep } from "./attrep/view.js";
import { client, footer } from "./connection.js";
import { language, switchLanguage, text } from "./language/language.js";
import { bookmark, linkInAddress, pushLink } from "./links/address.js";
import { detour, followAddress, wayBack } from "./links/detour.js";
import { setAsideCard } from "./match/cards.js";
import { tick } from "./match/clock.js";
import { act, activity, retry } from "./page/activity.js";
import { showAlerts } from "./page/alerts.js";
import { announce, button, byId, html, show, shrinkToFit } from "./page/dom.js";
import { isOutage } from "./page/failures.js";
import { forgiveSlips } from "./page/slips.js";
import { Recap } from "./recap/recap.js";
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
 * @property {import("./recap/recap.js").Lens} lens
 * @property {() => Promise<void>} open
 * @property {(session: Session<any>) => Promise<void>} refresh Asks again for any advice or hint.
 * @property {(session: Session<any>) => Screen} screen
 */

const ICON = new URL("./icon.svg", import.meta.url).href;

/** @type {Tab[]} */
const tabs = [septJours, attrep];
let chosen = tabs.find(({ id }) => id === recall("game")) ?? septJours;
/** The tab, the address or the language has changed, and the page has yet to follow. */
let isOutdated = false;

/** What a link opens lies on top of the chosen game, which waits. */
function showing() {
  const recapped = tabs.find(({ lens }) => lens === Recap.shown?.lens);
  return recapped ?? (detour.session ? septJours : chosen);
}

/** Null during a shared match, which nobody plays. */
function sessionShowing() {
  return detour.link ? detour.session : chosen.lens.session;
}

function unsaved() {
  const sessions = [...tabs.map(({ lens }) => lens.session), ...linkedRounds.values()];
  return sessions.filter(({ slot }) => slot.kept === "nothing");
}

/** An outage leaves the page outdated, so that `keepUp` tries again even if the player moves on. */
async function open() {
  isOutdated = false;
  try {
    await followAddress();
    if (!detour.link) {
      chosen = tabs.find(({ id }) => id === bookmark()?.game) ?? chosen;
      remember("game", chosen.id);
      await chosen.open();
    }
    const [tab, session] = [detour.session ? septJours : chosen, sessionShowing()];
    if (session) await Recap.restore(tab.lens, session.current);
    if (session) await tab.refresh(session);
    if (!detour.isGameWaiting()) chosen = showing(); // A newcomer goes on to the game of the link.
  } catch (error) {
    isOutdated ||= isOutage(error);
    throw error;
  }
}

function reopen() {
  isOutdated = true;
  retry(open);
}

/** @param {Tab} tab */
function choose(tab) {
  if (activity.busy) return;
  [chosen, Recap.shown] = [tab, null];
  pushLink("");
  reopen();
}

function draw() {
  const focused = document.activeElement?.id;
  const unfolded = [...document.querySelectorAll("details[open]")].map(({ id }) => id);
  const session = sessionShowing();
  const screen = Recap.shown?.screen() ?? (session?.game && showing().screen(session));

  document.documentElement.lang = language;
  show("header", header());
  showAlerts(unsaved());
  announce("status", screen?.status);
  byId("status").classList.toggle("final", Boolean(screen?.finished));
  show("score", screen?.score, !session && wayBack());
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
    reopen();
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
  if (isOutdated || isStale || session?.isLate) act(open);
}

activity.redraw = draw;
detour.onMove = reopen;
detour.isGameWaiting = () => Boolean(chosen.lens.session.game ?? chosen.lens.session.slot.text);
forgiveSlips();
addEventListener("popstate", () => {
  /** @type {HTMLDialogElement} */ (byId("setup")).close();
  reopen();
});
addEventListener("storage", keepUp);
addEventListener("beforeunload", (event) => unsaved().length > 0 && event.preventDefault());
if (!document.body.classList.contains("too-old")) {
  const lastLink = takeReleasedLink();
  if (lastLink && !linkInAddress()) pushLink(lastLink);
  setInterval(keepUp, 1000);
  act(open);
}
