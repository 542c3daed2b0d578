// Turning a response into a verdict or an error.
import type { Expected } from "./caller.js";
import { ArbitreError } from "./errors.js";

/** Returns the verdict in a JSON response, or throws the error that the response describes. */
export function readAnswer(
  status: number,
  body: string,
  expected: Expected,
  requestId: string | null = null,
): object {
  const answer = parseObject(body);
  const isExpected = typeof expected !== "string" && expected.every((field) => field in answer);
  if (status === 200 && isExpected) return answer;
  if (status >= 400 && typeof answer.code === "string" && typeof answer.detail === "string") {
    throw new ArbitreError(answer.code, answer.detail, {
      status,
      pointer: answer.pointer,
      requestId,
    });
  }
  // The body is not quoted, because a gateway may have echoed the request and its secret.
  const message = `The response (status ${status}) is not from Arbitre. Check baseUrl and any gateway.`;
  throw new ArbitreError("unreadable_answer", message, { status, requestId });
}

/** Throws if the response is a redirect. Following it could send the secret to another server. */
export function refuseRedirect({ status, headers, type, url }: Response, asked: string) {
  let location = status >= 300 && status < 400 ? headers.get("Location") : null;
  if (type === "opaqueredirect") location = "an address that the browser hides";
  // React Native follows every redirect. After a 301 or 302, the service gets a GET and refuses it.
  if (status === 405 && url && url !== asked) location = url;
  if (!location) return;
  const message = `${asked} redirects to ${location}. Set baseUrl to the service's own address.`;
  const details = { status, requestId: headers.get("X-Request-Id") };
  throw new ArbitreError("unreadable_answer", message, details);
}

function parseObject(body: string) {
  try {
    return Object(JSON.parse(body));
  } catch {
    return {};
  }
}
