// The tasks that wait on a signal share one listener, because Node warns of a leak beyond ten.
const waiting = new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

/** React Native and older browsers have neither `reason` nor `throwIfAborted`. */
export function reasonOf({ reason }: AbortSignal): unknown {
  return reason ?? Object.assign(new Error("The call was aborted."), { name: "AbortError" });
}

function rejectAll(this: AbortSignal) {
  waiting.get(this)?.forEach((reject) => reject(reasonOf(this)));
}

/** Waits for a task, unless the signal aborts first. That rejects with the signal's reason. */
export async function unlessAborted<T>(signal: AbortSignal | undefined, task: () => Promise<T>) {
  if (!signal) return task();
  if (signal.aborted) throw reasonOf(signal);
  const rejecters = waiting.get(signal) ?? new Set();
  waiting.set(signal, rejecters);
  let reject = (_: unknown) => {};
  const aborted = new Promise<never>((_, rejecter) => rejecters.add((reject = rejecter)));
  signal.addEventListener("abort", rejectAll);
  try {
    return await Promise.race([task(), aborted]);
  } finally {
    rejecters.delete(reject);
    if (!rejecters.size) signal.removeEventListener("abort", rejectAll);
  }
}

/** Waits for some milliseconds. An abort leaves no timer behind, so Node can exit at once. */
export async function sleep(milliseconds: number, signal?: AbortSignal) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    await unlessAborted(
      signal,
      () => new Promise((wake) => (timer = setTimeout(wake, milliseconds))),
    );
  } finally {
    clearTimeout(timer);
  }
}
