// Keeping the site on the device, and telling the player when it is kept or has a new version.
import { button, html, row, show } from "../../../service/arbitre/playground/page/dom.js";
import { words } from "./text.js";

const HOUR_MS = 3_600_000;

// Browsers offer service workers only over HTTPS and on localhost.
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
/** The worker that served this page. A first visit gets one once the site is kept. */
let ownVersion = workers?.controller;

workers?.addEventListener("controllerchange", () => {
  ownVersion ??= workers.controller;
  show("footer", footer());
});

export const isKept = () => Boolean(workers?.controller);

export async function keepForOfflineUse() {
  const registration = await workers?.register("sw.js").catch(console.warn);
  // A browser looks for a new version at each visit, but an installed app stays open for days.
  setInterval(() => registration?.update().catch(console.warn), HOUR_MS);
}

/** The page never reloads by itself, because the player's game may be only in memory. */
export function footer() {
  if (!isKept()) return null;
  if (workers?.controller === ownVersion) return html("p", { id: "kept" }, words().kept);
  const reload = button("update", words().update, () => location.reload());
  return row(html("p", {}, words().newVersion), reload);
}
