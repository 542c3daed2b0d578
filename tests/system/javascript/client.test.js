// The HTTP client against servers that misbehave. test_client.py runs this beside the installed package.
import assert from "node:assert/strict";
import { getEventListeners, once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { ArbitreError, Client } from "arbitre-sdk";

const DEAL = { ring: [], pawns: {}, dice: [1], added_later: true };
const VERDICT = [200, {}, JSON.stringify(DEAL)];
const BUSY = '{"code": "overloaded", "detail": "Too busy.", "pointer": null}';
const busy = (retryAfter) => [503, { "Retry-After": retryAfter }, BUSY];
const hangUp = (response) => response.destroy();
const stall = () => {};
const stallInTheBody = (response) => response.write("{");

/** A client whose server gives `replies` in turn, and the last one for good. */
async function scripted(t, replies, options = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await text(request) });
    const reply = replies[requests.length - 1] ?? replies.at(-1);
    if (typeof reply === "function") reply(response);
    else response.writeHead(reply[0], reply[1]).end(reply[2]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${server.address().port}/prefix/`;
  const client = new Client({ baseUrl, ...options });
  const call = (options) => client.septJours.drawDeal({ seed: "7" }, options);
  return { client, call, requests };
}

test("a call keeps the path prefix, sends its headers, and accepts new fields", async (t) => {
  const options = { language: "fr", headers: { Authorization: "Bearer x" } };
  const { call, requests } = await scripted(t, [VERDICT], options);
  assert.deepEqual(await call(), DEAL);
  const [{ url, headers, body }] = requests;
  assert.deepEqual([url, body], ["/prefix/v1/sept-jours/deals/draw", '{"seed":"7"}']);
  assert.equal(headers.authorization, "Bearer x");
  assert.equal(headers["content-type"], "application/json");
});

test("the language is the call's, else the client's, else English", async (t) => {
  const { client, call, requests } = await scripted(t, [VERDICT]);
  await call();
  client.language = "fr";
  await call();
  await call({ language: "en-GB" });
  const languages = requests.map(({ headers }) => headers["accept-language"]);
  assert.deepEqual(languages, ["en", "fr", "en-GB"]);
});

test("a picture's code stays one part of the path", async (t) => {
  const { client, requests } = await scripted(t, [[200, { "Content-Type": "image/png" }, "PNG"]]);
  assert.deepEqual(await client.attrep.picture({ code: "a/b?c" }), new Uint8Array([80, 78, 71]));
  assert.equal(requests[0].url, "/prefix/v1/attrep/pictures/a%2Fb%3Fc");
});

test("a refusal says why, and is not retried", async (t) => {
  const problem = '{"code": "a_new_code", "detail": "No.", "pointer": "/seed"}';
  const { call, requests } = await scripted(t, [[422, { "X-Request-Id": "id" }, problem]]);
  const error = await call().catch((error) => error);
  assert.ok(error instanceof ArbitreError);
  assert.deepEqual(
    [error.status, error.code, error.pointer, error.message, error.requestId],
    [422, "a_new_code", "/seed", "No.", "id"],
  );
  assert.equal(requests.length, 1);
});

for (const [name, failure] of Object.entries({ busy: busy("0"), hangUp, stall })) {
  test(`a call is retried after: ${name}`, async (t) => {
    const { call, requests } = await scripted(t, [failure, VERDICT], { timeout: 1000 });
    assert.deepEqual((await call()).dice, [1]);
    assert.deepEqual(requests[1], requests[0]);
  });
}

for (const [name, reply, status, code] of [
  ["a gateway's page", [502, {}, "<h1>Bad Gateway</h1>"], 502, "unreadable_answer"],
  ["a gateway's JSON", [403, {}, '{"message": "No"}'], 403, "unreadable_answer"],
  ["a login page", [200, { "Content-Type": "text/html" }, "<form>"], 200, "unreadable_answer"],
  ["JSON that is no object", [200, {}, "null"], 200, "unreadable_answer"],
  ["another service's JSON", [200, {}, '{"message": "maintenance"}'], 200, "unreadable_answer"],
  ["part of an answer", [200, {}, '{"dice": [1]}'], 200, "unreadable_answer"],
  ["an error with status 200", [200, {}, BUSY], 200, "unreadable_answer"],
  ["a broken connection", hangUp, null, "connection_failed"],
  ["no answer", stall, null, "timed_out"],
  ["half an answer", stallInTheBody, null, "timed_out"],
]) {
  test(`${name} is an ArbitreError`, async (t) => {
    const timeout = code === "timed_out" ? 100 : 10_000;
    const { client, call } = await scripted(t, [reply], { maxRetries: 0, timeout });
    const expected = { name: "ArbitreError", status, code, pointer: null };
    await assert.rejects(call(), expected);
    await assert.rejects(client.attrep.picture({ code: "x" }), expected);
  });
}

for (const status of [301, 307]) {
  test(`a redirect with status ${status} is named, and not followed`, async (t) => {
    const { call, requests } = await scripted(t, [[status, { Location: "/elsewhere" }], VERDICT]);
    const message = /redirects to \/elsewhere/;
    await assert.rejects(call(), { code: "unreadable_answer", status, message });
    assert.equal(requests.length, 1);
  });
}

test("an abort ends a call before it is sent, while it waits, and between attempts", async (t) => {
  const reason = new Error("Enough.");
  const early = await scripted(t, [VERDICT]);
  await assert.rejects(early.call({ signal: AbortSignal.abort(reason) }), reason);
  assert.equal(early.requests.length, 0);

  for (const reply of [stall, (response) => response.writeHead(...busy("9").slice(0, 2)).end()]) {
    const controller = new AbortController();
    const replyThenAbort = (response) => {
      reply(response);
      setTimeout(() => controller.abort(reason), 50);
    };
    const { call, requests } = await scripted(t, [replyThenAbort]);
    await assert.rejects(call({ signal: controller.signal }), reason);
    assert.equal(requests.length, 1);
  }
});

test("a signal that outlives its calls keeps no listener", async (t) => {
  const { signal } = new AbortController();
  await (await scripted(t, [busy("0"), VERDICT])).call({ signal });
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});

test("many calls share one listener on a signal, and an abort ends them all", async (t) => {
  const [controller, reason] = [new AbortController(), new Error("Enough.")];
  const { call } = await scripted(t, [stall]);
  const calls = Array.from({ length: 20 }, () => call({ signal: controller.signal }));
  assert.equal(getEventListeners(controller.signal, "abort").length, 1);
  controller.abort(reason);
  await Promise.all(calls.map((each) => assert.rejects(each, reason)));
});

test("a value that JSON would change is named, and never sent", async (t) => {
  const { client, requests } = await scripted(t, [VERDICT]);
  for (const value of [NaN, Infinity, 1n, new Set(["Ana"]), new Uint8Array(1), () => {}]) {
    const call = client.attrep.playMatch({ match: { players: ["Ana", value] } });
    await assert.rejects(call, { code: "invalid_request", pointer: "/match/players/1" });
  }
  const match = {};
  match.turns = [match];
  await assert.rejects(client.attrep.playMatch({ match }), { code: "invalid_request" });
  assert.equal(requests.length, 0);
});

test("a setting that cannot work is refused at once", () => {
  for (const baseUrl of ["localhost:8000", "", "http://ana:password@127.0.0.1"]) {
    assert.throws(() => new Client({ baseUrl }), /baseUrl must look like/);
  }
  assert.throws(() => new Client("http://127.0.0.1"), /takes an object/);
  assert.throws(() => new Client({ timeout: 0 }), /timeout/);
  assert.throws(() => new Client({ maxRetries: -1 }), /maxRetries/);
});
