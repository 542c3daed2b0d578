// Calls to the public API. Every rule that the page seems to know is an answer from here.
import { language } from "./language.js";

/** @import { components, paths } from "../../../openapi/arbitre.js" */
/** @typedef {components["schemas"]} Schemas */
/** @typedef {{[P in keyof paths]: paths[P] extends {post: object} ? P : never}[keyof paths]} Path */
/** @typedef {{url: string, language: string, body: object, status: number, answer: object}} Exchange */

const PATIENCE_MS = 20_000;

/** The service did not answer, or something else answered for it. */
export class Unreachable extends Error {}

/** The service refused the request. Its reason is for developers, so only their panel has it. */
export class Refused extends Error {
  /** @param {string | null} pointer Where in the request the fault is. */
  constructor(pointer) {
    super();
    this.pointer = pointer;
  }
}

/** The latest calls, newest first. @type {Exchange[]} */
export const exchanges = [];

/**
 * @template {Path} P
 * @param {P} path
 * @param {paths[P]["post"]["requestBody"]["content"]["application/json"]} body
 * @returns {Promise<paths[P]["post"]["responses"][200]["content"]["application/json"]>}
 */
export async function post(path, body) {
  const url = new URL(`..${path}`, import.meta.url).href; // Keeps a proxy's path prefix.
  let response, answer;
  try {
    response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Accept-Language": language },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    throw new Unreachable();
  }
  exchanges.unshift({
    url,
    language,
    body: structuredClone(body),
    status: response.status,
    answer,
  });
  exchanges.splice(5);
  if (response.ok) return answer;
  throw [400, 413, 422].includes(response.status) && answer?.code
    ? new Refused(answer.pointer)
    : new Unreachable();
}
