// Whether to make another attempt at a call, and when.

const RETRIED_STATUSES = [408, 429, 502, 503, 504];
const FIRST_BACKOFF_MS = 500;
const LONGEST_PAUSE_MS = 10_000;

/** The milliseconds to wait before a retry, or null if the response is final. */
export function pauseBeforeRetry(retriesSoFar: number, response?: Response): number | null {
  if (response && !RETRIED_STATUSES.includes(response.status)) return null;
  const asked = retryAfter(response?.headers.get("Retry-After") ?? "");
  // Jitter keeps clients that failed together from coming back together.
  const backoff = FIRST_BACKOFF_MS * 2 ** retriesSoFar * (1 - Math.random() / 2);
  return Math.min(asked ?? backoff, LONGEST_PAUSE_MS);
}

/** Reads `Retry-After`, which holds either seconds or a date, as milliseconds. */
function retryAfter(header: string): number | null {
  if (/^\d+(\.\d+)?$/.test(header)) return Number(header) * 1000;
  const date = header.endsWith("GMT") ? Date.parse(header) : NaN;
  return Number.isNaN(date) ? null : Math.max(date - Date.now(), 0);
}
