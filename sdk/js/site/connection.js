// The static site's stand-in for the playground's connection.js: the referee runs on this device.
import { offline } from "arbitre-sdk/offline";
import { language, text } from "../../../service/arbitre/playground/language/language.js";
import { button, html, PRIMARY, row, show } from "../../../service/arbitre/playground/page/dom.js";
import { giveWayIfRemoved, isKept, keepForOfflineUse } from "./offline-copy.js";
import { words } from "./text.js";

export { footer } from "./offline-copy.js";

/** @import { Progress } from "arbitre-sdk/offline" */

const STALL_MS = 20_000;
/** The rest of the page must not start without a referee. @type {Promise<never>} */
const NEVER = new Promise(() => {});

document.documentElement.lang = language;
giveWayIfRemoved();

export const client = await (document.body.classList.contains("too-old") ? NEVER : start());

// The copy for offline use includes numpy. It is made last, so that it does not delay the first deal.
keepForOfflineUse();

/** @returns {ReturnType<typeof offline>} */
async function start() {
  const bar = html("progress", { id: "loading", "aria-labelledby": "status" });
  const retry = () => row(button("retry", text.retry, () => location.reload(), PRIMARY));
  const offerWayOut = () => show("controls", bar, html("p", {}, words().stalled), retry());
  let stall = setTimeout(offerWayOut, STALL_MS);
  /** The page has its own words for a slow call, so numpy needs no bar. @param {Progress} progress */
  function onProgress({ part, loaded, total }) {
    if (part !== "start") return;
    clearTimeout(stall);
    stall = setTimeout(offerWayOut, STALL_MS);
    if (loaded < total) bar.value = loaded / total;
    else bar.removeAttribute("value"); // Python is starting, which takes an unknown time.
  }
  show("header", html("h1", {}, "Arbitre"));
  show("status", words().loading);
  show("controls", bar, !isKept() && html("p", { class: "muted" }, words().firstVisit));
  try {
    return await offline({ language, onProgress });
  } catch (error) {
    console.warn(error);
    show("status", words().cannotLoad);
    show("controls", retry());
    return NEVER;
  } finally {
    clearTimeout(stall);
  }
}
