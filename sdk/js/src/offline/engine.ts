// Arbitre's Python rules in Pyodide. This runs in Node's own thread, or in a browser's worker.
import type { PyodideAPI } from "pyodide";
import type { Archive, Engine } from "./messages.js";

export async function startEngine(
  pyodide: PyodideAPI,
  read: (archive: Archive) => Promise<Uint8Array>,
): Promise<Engine> {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  async function install(archive: Archive) {
    pyodide.unpackArchive(await read(archive), "zip", { extractDir });
  }
  await install("msgspec");
  await install("rules");
  const answer = pyodide.pyimport("bridge").answer;

  // Calls that need numpy at the same time share one download. A failed download is tried again.
  let numpy: Promise<void> | undefined;
  return async ({ path, language, body }) => {
    let reply: string | undefined = answer(path, language, body);
    if (reply === undefined) {
      await (numpy ??= install("numpy").finally(() => (numpy = undefined)));
      reply = answer(path, language, body) as string;
    }
    return { status: Number(reply.slice(0, 3)), body: reply.slice(4) };
  };
}
