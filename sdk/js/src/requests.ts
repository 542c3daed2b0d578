// Turning a method's arguments into the request that is sent.
import { ArbitreError } from "./errors.js";

/** Fills a path's `{fields}`. */
export function asPath(template: string, fields: object): string {
  const texts = JSON.parse(asJson(fields));
  return template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(texts[name] ?? ""));
}

/** Like `JSON.stringify`, but refuses a value that JSON would change, such as NaN or a Set. */
export function asJson(request: object): string {
  const pointers = new Map<unknown, string>();
  function check(this: unknown, key: string, value: unknown) {
    const pointer = pointers.size ? `${pointers.get(this)}/${key}` : "";
    const kind = kindThatJsonLacks(value);
    if (kind) {
      const message = `${pointer || "The request"} is ${kind}, which JSON cannot hold.`;
      throw new ArbitreError("invalid_request", message, { pointer });
    }
    if (typeof value === "object") pointers.set(value, pointer);
    return value;
  }
  try {
    return JSON.stringify(request, check);
  } catch (cause) {
    if (cause instanceof ArbitreError) throw cause;
    throw new ArbitreError("invalid_request", `The request is not JSON. ${cause}`, { cause });
  }
}

function kindThatJsonLacks(value: unknown): string | null {
  if (typeof value === "number") return Number.isFinite(value) ? null : String(value);
  if (typeof value === "string" || Array.isArray(value)) return null;
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return ["Object", "Boolean", "Null", "Undefined"].includes(type) ? null : `of type ${type}`;
}
