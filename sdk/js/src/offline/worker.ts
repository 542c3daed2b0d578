// The worker that downloads the rules and runs them.
import { startEngine } from "./engine.js";
import type { Engine, Files, FromWorker, Progress, ToWorker } from "./messages.js";
import { SIZES } from "./sizes.js";

type Download = keyof typeof SIZES;

const AT_START: Download[] = [
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
  "msgspec",
  "rules",
];

const STALL_MS = 30_000;

const fetchFromNetwork = fetch;
const tell = (message: FromWorker) => postMessage(message);
let engine: Engine;

onmessage = async ({ data: { id, task } }: MessageEvent<ToWorker>) => {
  try {
    if ("files" in task) engine = await start(task.files);
    tell({ id, reply: "request" in task ? await engine(task.request) : null });
  } catch (error) {
    tell({ id, failure: error instanceof Error ? error.message : String(error) });
  }
};

async function start(files: Files) {
  const [blobs, loader, runtime] = await Promise.all([
    download("start", AT_START, files),
    import(/* @vite-ignore */ /* webpackIgnore: true */ files.loader),
    import(/* @vite-ignore */ /* webpackIgnore: true */ files.runtime),
  ]);
  // Pyodide would wait forever on a module that it cannot compile.
  if (!WebAssembly.validate(await blobs.get("pyodide.asm.wasm")!.arrayBuffer())) {
    throw new Error("This browser is too old for Pyodide, or pyodide.asm.wasm is damaged.");
  }
  // Pyodide reports no progress, hangs if a download fails, and needs its files' original names. So
  // this `fetch` serves it the files downloaded above. That also keeps it from reaching a CDN.
  self.fetch = async (url) => {
    const name = String(url).split("/").at(-1) as Download;
    return new Response(blobs.get(name), { headers: { "Content-Type": "application/wasm" } });
  };
  const options = { indexURL: ".", createPyodideModule: runtime.default };
  const started = await startEngine(await loader.loadPyodide(options), async (archive) => {
    const source = archive === "numpy" ? await download("numpy", [archive], files) : blobs;
    return new Uint8Array(await source.get(archive)!.arrayBuffer());
  });
  blobs.clear();
  return started;
}

async function download(part: Progress["part"], names: Download[], files: Files) {
  const total = names.reduce((sum, name) => sum + SIZES[name], 0);
  let loaded = 0;
  const stalled = new AbortController();
  const giveUp = () => stalled.abort(new Error(`Nothing came for ${STALL_MS / 1000} seconds.`));
  let timer: ReturnType<typeof setTimeout> | undefined;

  function report(loaded: number) {
    clearTimeout(timer);
    if (loaded < total) timer = setTimeout(giveUp, STALL_MS);
    tell({ progress: { part, loaded, total } });
  }

  async function read(url: string) {
    const response = await fetchFromNetwork(url, { signal: stalled.signal });
    // Some hosts answer every unknown address with their home page.
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
      throw new Error(`${url} is missing (status ${response.status}).`);
    }
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        report(Math.min((loaded += chunk.length), total - 1));
        output.enqueue(chunk);
      },
    });
    return new Blob([await new Response(response.body?.pipeThrough(counter)).arrayBuffer()]);
  }

  report(0);
  const entries = await Promise.all(
    names.map(async (name) => [name, await read(files[name])] as const),
  );
  report(total);
  return new Map(entries);
}
