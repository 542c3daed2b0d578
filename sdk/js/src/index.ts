export type { CallOptions } from "./caller.js";
export { Client, type ClientOptions } from "./client.js";
export { ArbitreError } from "./errors.js";
export type * from "./schema.js";
