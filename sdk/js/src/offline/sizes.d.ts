// The build writes sizes.js. A compressed download does not tell its own size.
import type { Archive, PyodideData } from "./messages.js";

/** The bytes of each file. Those of Pyodide are a little off for another of its versions. */
export const SIZES: Record<PyodideData | Archive, number>;
