// The build writes sizes.js, because a compressed download does not report its full size.
import type { Archive, PyodideData } from "./messages.js";

/** The size of each file in bytes. Pyodide's are approximate if another version is installed. */
export const SIZES: Record<PyodideData | Archive, number>;
