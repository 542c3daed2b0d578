/** Waits for a task, unless the signal aborts first. That rejects with the signal's reason. */
export async function unlessAborted<T>(signal: AbortSignal | undefined, task: () => Promise<T>) {
  if (!signal) return task();
  signal.throwIfAborted();
  let abort = () => {};
  const aborted = new Promise<never>((_, reject) => (abort = () => reject(signal.reason)));
  signal.addEventListener("abort", abort);
  try {
    return await Promise.race([task(), aborted]);
  } finally {
    signal.removeEventListener("abort", abort);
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
