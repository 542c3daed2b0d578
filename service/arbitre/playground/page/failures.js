// Why a call failed: the referee refused it, or could not be reached.
import { ArbitreError } from "../arbitre-sdk.js";

const REFUSALS = [400, 413, 422];

/** Calling again would not help. The reason is for developers, so only their panel shows it.
 * @param {unknown} error @returns {error is ArbitreError} */
export function isRefusal(error) {
  if (!(error instanceof ArbitreError) || error.code === "unreadable_answer") return false;
  return error.status === null ? error.pointer !== null : REFUSALS.includes(error.status);
}

/** The referee did not answer, or something else answered for it. @param {unknown} error */
export function isOutage(error) {
  return error instanceof ArbitreError && !isRefusal(error);
}
