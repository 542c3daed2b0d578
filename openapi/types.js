// Writes arbitre.d.ts. openapi-typescript does the work, and this gives each schema its own name.
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const beside = (file) => new URL(file, import.meta.url);
const document = JSON.parse(readFileSync(beside("openapi.json"), "utf8"));
// Types refuse nothing at run time, so they can list the known values of an open set.
for (const schema of Object.values(document.components.schemas)) {
  schema.enum ??= schema["x-extensible-enum"];
}

const nodes = await openapiTS(document, { defaultNonNullable: false });
const named = (name) => (node) => node.name.text === name;
const schemas = nodes.find(named("components")).members.find(named("schemas"));

// The compiler's errors spell out every field of a type that is not declared under a name.
const { factory } = ts;
function declare(name, type) {
  const exported = factory.createModifiersFromModifierFlags(ts.ModifierFlags.Export);
  return factory.createTypeAliasDeclaration(exported, name, undefined, type);
}
for (const member of schemas.type.members) {
  nodes.push(ts.moveSyntheticComments(declare(member.name, member.type), member));
  member.type = factory.createTypeReferenceNode(member.name);
}

writeFileSync(
  beside("arbitre.d.ts"),
  `// Generated from openapi/openapi.json by \`make generate\`. Do not edit.
${astToString(nodes).replace(/components\["schemas"\]\["(\w+)"\]/g, "$1")}
/** The types of requests and answers, by their names in the API reference. */
export type Schemas = components["schemas"];
`,
);
