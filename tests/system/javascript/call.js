// Makes the calls that are listed in a file, and prints each outcome as the API's JSON.
// Usage: node call.js FILE URL, or node call.js FILE for the offline client.
import { readFileSync } from "node:fs";
import { Client } from "arbitre-sdk";
import { offline } from "arbitre-sdk/offline";

const [file, baseUrl] = process.argv.slice(2);
const client = baseUrl ? new Client({ baseUrl }) : await offline();

const outcomes = [];
for (const { game, method, request, language } of JSON.parse(readFileSync(file, "utf8"))) {
  try {
    const answer = await client[game][method](request, { language });
    outcomes.push({ status: 200, answer: answer instanceof Uint8Array ? [...answer] : answer });
  } catch ({ status, code, pointer, message }) {
    outcomes.push({ status, answer: { status, code, pointer, detail: message } });
  }
}
console.log(JSON.stringify(outcomes));
