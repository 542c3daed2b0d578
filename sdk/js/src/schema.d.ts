// A package cannot import from outside itself, so the build replaces this file with
// openapi/arbitre.d.ts.
export type * from "../../../openapi/arbitre.js";
