// Keeping the site on the device, and telling the player how that stands.
import { text } from "../../../service/arbitre/playground/language/language.js";
import { button, byId, html, row, show } from "../../../service/arbitre/playground/page/dom.js";
import { words } from "./text.js";

const WORKER = "sw.js";
const HOUR_MS = 3_600_000;
const FIRST_RETRY_MS = 15_000;

// Browsers offer service workers only over HTTPS and on localhost.
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
/** The worker that served this page. A first visit gets one once the site is kept. */
let ownVersion = workers?.controller;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let [failures, hasFailed, isPersistent, timer] = [0, false, false, 0];

export const isKept = () => Boolean(workers?.controller ?? registration?.active);

/** A stored site would otherwise hide, for good, whatever is served at its address later. */
export async function giveWayIfRemoved() {
  if (!isKept()) return;
  const answer = await fetch(WORKER, { cache: "no-cache" }).catch(() => null);
  // Some hosts answer every unknown address with their home page.
  const isPage = answer?.ok && answer.headers.get("Content-Type")?.startsWith("text/html");
  if (answer?.status !== 404 && !isPage) return;
  if (await (await workers?.getRegistration())?.unregister()) location.reload();
}

export async function keepForOfflineUse() {
  if (!workers) return;
  workers.addEventListener("controllerchange", followNewWorker);
  addEventListener("online", store);
  store();
  isPersistent = await navigator.storage.persist();
  redraw();
}

/** Store the site, or look for a new version. An installed app stays open for days, so repeat. */
async function store() {
  hasFailed = false;
  try {
    registration = await workers?.register(WORKER);
    if (!registration?.installing) await registration?.update();
    redraw();
    if (registration?.installing) await installation(registration.installing);
    failures = 0;
  } catch (error) {
    console.warn(error);
    [failures, hasFailed] = [failures + 1, true];
  }
  clearTimeout(timer);
  const delay = hasFailed ? FIRST_RETRY_MS * 2 ** (failures - 1) : HOUR_MS;
  timer = setTimeout(store, Math.min(delay, HOUR_MS));
  redraw();
}

/** @param {ServiceWorker} worker */
function installation(worker) {
  return new Promise((resolve, reject) => {
    worker.onstatechange = () =>
      worker.state === "redundant" ? reject(new Error("The site was not stored.")) : resolve(null);
  });
}

/** A new version deletes the old one's files, so every tab moves to it, unless it would lose plays. */
function followNewWorker() {
  ownVersion ??= workers?.controller;
  if (workers?.controller !== ownVersion && !byId("unsaved").textContent) location.reload();
  redraw();
}

function openNewVersion() {
  if (registration?.waiting) registration.waiting.postMessage({ type: "SKIP_WAITING" });
  else location.reload();
}

function redraw() {
  show("footer", footer());
}

export function footer() {
  const note = (/** @type {string} */ id, /** @type {string} */ says) => html("p", { id }, says);
  if (!isKept()) {
    if (!hasFailed) return registration && note("storing", words().storing);
    return row(note("not-stored", words().notStored), button("store", text.retry, store));
  }
  const isOutdated = registration?.waiting || workers?.controller !== ownVersion;
  if (!isOutdated) return note("stored", isPersistent ? words().kept : words().keptForNow);
  return row(
    note("new-version", words().newVersion),
    button("update", words().update, openNewVersion),
  );
}
