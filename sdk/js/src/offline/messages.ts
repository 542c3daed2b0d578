// The messages between the client and the engine, and between a page and its worker.

/** The zip files of Python code that the package carries. */
export type Archive = "msgspec" | "rules" | "numpy";

export interface Request {
  path: string;
  language: string;
  body: string;
}

export interface Reply {
  status: number;
  body: string;
}

export type Engine = (request: Request) => Promise<Reply>;

/** The files that Pyodide fetches by these names, from one folder. */
export type PyodideData = "pyodide.asm.wasm" | "python_stdlib.zip" | "pyodide-lock.json";

/** The address of each file. A bundler may have renamed them. */
export type Files = Record<"loader" | "runtime" | PyodideData | Archive, string>;

export interface Progress {
  /**
   * `start` is the download that `offline()` waits for. `numpy` is downloaded later, when a win
   * chance is first needed.
   */
  part: "start" | "numpy";
  /** The bytes received so far, uncompressed. It equals `total` once the download is complete. */
  loaded: number;
  total: number;
}

/** The first task starts the rules, and each later one is a call. */
export interface ToWorker {
  id: number;
  task: { files: Files } | { request: Request };
}

export type FromWorker =
  { progress: Progress } | { id: number; reply: Reply | null } | { id: number; failure: string };
