// After a play the controls change, so a double click or a held key would make another.

const PLAYS = "#controls button, #advice button, .lit, #start";
let lastClicked = "";

export function forgiveSlips() {
  addEventListener("click", ignoreSecondClick, { capture: true });
  addEventListener("keydown", ignoreHeldKey, { capture: true });
}

/** @param {MouseEvent} event */
function ignoreSecondClick(event) {
  const control = /** @type {Element} */ (event.target).closest(PLAYS);
  const isMeant = control?.id === lastClicked && control.hasAttribute("data-repeats");
  if (control && event.detail > 1 && !isMeant) swallow(event);
  else lastClicked = control?.id ?? "";
}

/** @param {KeyboardEvent} event */
function ignoreHeldKey(event) {
  const target = /** @type {Element} */ (event.target);
  const presses = event.key === "Enter" || (event.key === " " && target.closest("[role=button]"));
  if (event.repeat && presses) swallow(event);
}

/** @param {Event} event */
function swallow(event) {
  event.stopPropagation();
  event.preventDefault();
}
