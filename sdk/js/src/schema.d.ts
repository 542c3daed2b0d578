// The package cannot reach outside itself, so the build puts a copy of that file in this one's place.
export type { components } from "../../../openapi/arbitre.js";
