// What stays at the top of the window: a failure, and the warning about unsaved plays.
import { text } from "../language/language.js";
import { act, activity, retry } from "./activity.js";
import { announce, button, html, row } from "./dom.js";

/** @import { Session } from "../match/session.js" */

/** @param {Session<any>[]} unsaved The games with unsaved plays, on the screen or not. */
export function showAlerts(unsaved) {
  announce("notice", notice(unsaved.length > 0));
  announce("unsaved", warning(unsaved));
}

/** @param {boolean} isAtRisk */
function notice(isAtRisk) {
  if (activity.pending.length) {
    const words = isAtRisk ? text.unreachable : `${text.unreachable} ${text.gameIsSafe}`;
    return [html("span", {}, words), button("retry", text.retry, () => retry())];
  }
  const close = button("dismiss", "✕", () => act(() => {}), { "aria-label": text.dismiss });
  return activity.notice !== "" && [html("span", {}, activity.notice), close];
}

/** @param {Session<any>[]} unsaved */
function warning(unsaved) {
  const contested = unsaved.find(({ slot }) => slot.isInConflict);
  if (!contested) return unsaved.length > 0 && text.notSaved;
  return [
    text.conflict(contested.current.guide.name),
    row(
      button("keep-own", text.keepOwn, () => act(() => contested.keepOwn())),
      button("take-saved", text.takeSaved, () => act(() => contested.takeSaved())),
    ),
  ];
}
