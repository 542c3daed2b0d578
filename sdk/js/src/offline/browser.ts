// `arbitre-sdk/offline` in a browser. The rules run in a worker, so the page stays responsive.
import { unlessAborted } from "../signals.js";
import { ARCHIVES } from "./archives.js";
import { failToRun, OfflineClient, type OfflineOptions } from "./client.js";
import type { FromWorker, Reply, Request, ToWorker } from "./messages.js";

export type { OfflineClient, OfflineOptions } from "./client.js";
export type { Progress } from "./messages.js";

// The pyodide package lies beside this one. A bundler copies these files, and a plain page finds
// them as they are. A bare `import "pyodide"` would not do, because workers have no import maps.
const PYODIDE = {
  loader: new URL("../../../pyodide/pyodide.mjs", import.meta.url).href,
  runtime: new URL("../../../pyodide/pyodide.asm.mjs", import.meta.url).href,
  "pyodide.asm.wasm": new URL("../../../pyodide/pyodide.asm.wasm", import.meta.url).href,
  "python_stdlib.zip": new URL("../../../pyodide/python_stdlib.zip", import.meta.url).href,
  "pyodide-lock.json": new URL("../../../pyodide/pyodide-lock.json", import.meta.url).href,
};

// Bundlers must copy the worker as it is. If its address stood inside `new Worker`, webpack would
// make a classic worker of it, which Pyodide refuses. The query keeps Vite from making a data URL.
const WORKER = new URL("./worker.js?no-inline", import.meta.url).href;
// Vite 7's dev server moves this module to its cache, and leaves the worker behind.
const NO_WORKER =
  `The web worker did not load from ${WORKER}. With Vite 7 or earlier, ` +
  'add optimizeDeps: { exclude: ["arbitre-sdk"] } to vite.config.js.';

/** Starts Arbitre's rules on this device, and returns a client that needs no service. */
export async function offline(options: OfflineOptions = {}): Promise<OfflineClient> {
  const worker = new Worker(WORKER, { type: "module" });
  const waiting = new Map<number, { resolve(reply: Reply): void; reject(error: Error): void }>();
  let lastId = 0;

  const ask = (task: ToWorker["task"]) =>
    new Promise<Reply>((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject });
      worker.postMessage({ id: lastId, task } satisfies ToWorker);
    });
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("progress" in data) return options.onProgress?.(data.progress);
    if ("failure" in data) waiting.get(data.id)?.reject(new Error(data.failure));
    else waiting.get(data.id)?.resolve(data.reply as Reply);
    waiting.delete(data.id);
  };
  worker.onerror = ({ message = NO_WORKER }) => {
    for (const { reject } of waiting.values()) reject(new Error(message));
    waiting.clear();
  };

  try {
    const files = { ...PYODIDE, ...ARCHIVES };
    await unlessAborted(options.signal, () => ask({ files }).catch(failToRun));
  } catch (error) {
    worker.terminate();
    throw error;
  }
  const engine = (request: Request) => ask({ request });
  return new OfflineClient(engine, () => worker.terminate(), options.language);
}
