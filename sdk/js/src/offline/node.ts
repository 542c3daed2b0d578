// `arbitre-sdk/offline` in Node, where the rules run in the caller's thread.
import { readFile } from "node:fs/promises";
import { unlessAborted } from "../signals.js";
import { ARCHIVES } from "./archives.js";
import { failToRun, OfflineClient, type OfflineOptions } from "./client.js";
import { startEngine } from "./engine.js";

export async function offline({ language, signal }: OfflineOptions = {}): Promise<OfflineClient> {
  const engine = await unlessAborted(signal, () => start().catch(failToRun));
  return new OfflineClient(engine, () => {}, language);
}

async function start() {
  const { loadPyodide } = await import("pyodide").catch((cause) => {
    throw new Error("The pyodide package is missing: npm install pyodide@314", { cause });
  });
  const read = async (url: string) => new Uint8Array(await readFile(new URL(url)));
  return startEngine(await loadPyodide(), (archive) => read(ARCHIVES[archive]));
}
