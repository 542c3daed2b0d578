// What is particular to the offline client. test_offline.py runs this beside the installed package.
import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { test } from "node:test";
import { ArbitreError } from "arbitre-sdk";
import { offline } from "arbitre-sdk/offline";

globalThis.fetch = () => assert.fail("The offline client must not use the network.");

const NUMPY = "node_modules/arbitre-sdk/dist/offline/numpy.whl";
const client = await offline({ language: "fr" });
const match = { rules: { version: 2 }, players: ["Ana", "Bo"], round_limit: 2 };
const roll = (options) =>
  client.attrep.playMatch({ match, secret: "s", player: "Ana", action: "roll" }, options);

test("only a win chance needs numpy, and a failure to load it is not final", async () => {
  renameSync(NUMPY, "numpy.whl");
  const rolled = await roll();
  const advise = () => client.attrep.adviseMatch({ match: rolled.match });
  await assert.rejects(advise(), { name: "ArbitreError", code: "unavailable" });
  renameSync("numpy.whl", NUMPY);
  const [first, second] = await Promise.all([advise(), advise()]);
  assert.ok(first.actions[0].win_chance > 0);
  assert.deepEqual(second, first);
});

test("calls at the same time each keep their language", async () => {
  const [french, english] = await Promise.all([roll(), roll({ language: "en" })]);
  assert.match(french.events[0].text, /Ana lance/);
  assert.match(english.events[0].text, /Ana rolls/);
});

test("a picture says that it needs a service", async () => {
  const error = await client.attrep.picture({ code: "2p-k55-f133-x6" }).catch((error) => error);
  assert.ok(error instanceof ArbitreError);
  assert.match(error.message, /not available offline/);
});

test("a request nested far too deep is refused, and the rules go on", async () => {
  for (const depth of [500, 1500, 100_000]) {
    const deep = Array.from({ length: depth }).reduce((inner) => [inner], []);
    await assert.rejects(client.attrep.playMatch({ match: deep }), { code: "invalid_request" });
  }
  assert.equal((await roll()).violation, null);
});

test("an aborted signal stops a call and a start", async () => {
  const signal = AbortSignal.abort();
  await assert.rejects(roll({ signal }), { name: "AbortError" });
  await assert.rejects(offline({ signal }), { name: "AbortError" });
});

test("a closed client refuses calls", async () => {
  client.close();
  await assert.rejects(roll(), { code: "unavailable", message: /closed/ });
});
