// Turning a response into a verdict or an error.
import { ArbitreError } from "./errors.js";

/** Returns the verdict in a JSON response, or throws the error that the response describes. */
export function readAnswer(status: number, body: string, requestId: string | null = null): object {
  const answer = parseObject(body);
  if (answer && status === 200) return answer;
  if (typeof answer?.code === "string" && typeof answer.detail === "string") {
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

function parseObject(body: string) {
  try {
    const value = JSON.parse(body);
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}
