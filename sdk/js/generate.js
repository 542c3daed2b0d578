// Writes the client's methods from the OpenAPI document, and then the playground's copy of the client.
// The types that the methods name come from openapi-typescript.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
const camelCase = (name) => name.replace(/[-_](.)/g, (_, letter) => letter.toUpperCase());
const nameOf = ({ $ref }) => $ref.split("/").at(-1);
const contentOf = ({ responses }) => Object.entries(responses[200].content)[0];
const typeOf = (schema) => `api.${nameOf(schema)}`;

const { info, paths, tags, components } = readJson("../../openapi/openapi.json");
const operations = Object.entries(paths)
  .filter(([path]) => path.startsWith("/v1/"))
  .flatMap(([path, item]) =>
    Object.entries(item).map(([verb, operation]) => ({ ...operation, path, verb })),
  );
const operationsOf = (game) => operations.filter(({ tags }) => tags.includes(game.name));
const games = tags.filter((tag) => operationsOf(tag).length > 0);

function comment(indent, ...paragraphs) {
  const lines = paragraphs.filter(Boolean).join("\n\n").split("\n");
  const block = ["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"];
  return block.map((line) => indent + line).join("\n");
}

/** A request is a POST's body or the fields of a GET's path. It is optional if all its fields are. */
function requestParameter({ requestBody, parameters }) {
  if (!requestBody) return `request: { ${parameters.map(({ name }) => `${name}: string`)} }`;
  const { schema } = requestBody.content["application/json"];
  const { required = [] } = components.schemas[nameOf(schema)];
  return `request: ${typeOf(schema)}${required.length ? "" : " = {}"}`;
}

function method(game, operation) {
  const { operationId, summary, description, verb, path } = operation;
  const [mediaType, { schema }] = contentOf(operation);
  const answer = schema.$ref ? typeOf(schema) : "Uint8Array<ArrayBuffer>";
  const expected = schema.$ref ? `FIELDS.${nameOf(schema)}` : `"${mediaType}"`;
  const name = camelCase(operationId.slice(game.name.length + 1));
  return `${comment("    ", summary, description)}
    ${name}: (${requestParameter(operation)}, options?: CallOptions): Promise<${answer}> =>
      this.call(["${verb.toUpperCase()}", "${path}", ${expected}], request, options),`;
}

function answerFields() {
  const schemas = operations.map((operation) => contentOf(operation)[1].schema);
  const names = new Set(schemas.filter(({ $ref }) => $ref).map(nameOf));
  const quoted = (name) => components.schemas[name].required.map((field) => `"${field}"`);
  return [...names].map((name) => `  ${name}: [${quoted(name).join(", ")}],`).join("\n");
}

function property(game) {
  const methods = operationsOf(game).map((operation) => method(game, operation));
  return `${comment("  ", game.description)}
  readonly ${camelCase(game.name)} = {
${methods.join("\n\n")}
  };`;
}

writeFileSync(
  "src/operations.ts",
  `// Generated from openapi/openapi.json by \`make generate\`. Do not edit.
import { Caller, type CallOptions } from "./caller.js";
import type * as api from "./schema.js";

/** The fields by which the client recognizes each answer. */
const FIELDS = {
${answerFields()}
};

/** Every operation of the API. */
export class Operations extends Caller {
${games.map(property).join("\n\n")}
}
`,
);

// Write only on a change. A newer package.json makes `make` install the dependencies again.
const manifest = readJson("package.json");
if (manifest.version !== info.version) {
  const updated = JSON.stringify({ ...manifest, version: info.version }, null, 2);
  writeFileSync("package.json", `${updated}\n`);
}

// The Python package serves the playground and cannot reach sdk/js, so it carries the client too.
buildSync({
  absWorkingDir: process.cwd(),
  entryPoints: ["src/index.ts"],
  outfile: "../../service/arbitre/playground/arbitre-sdk.js",
  banner: { js: "// Generated from sdk/js/src by `make generate`. Do not edit." },
  bundle: true,
  minify: true,
  lineLimit: 100,
  format: "esm",
  target: "es2022",
});
