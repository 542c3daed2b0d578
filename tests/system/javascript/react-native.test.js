// The HTTP client with only what React Native has. test_client.py installs its AbortController.
import assert from "node:assert/strict";
import { test } from "node:test";
import { AbortController } from "abort-controller";
import { Client } from "arbitre-sdk";

/** Its URL parses nothing. In some versions, only `href` is implemented. */
class URL {
  constructor(href) {
    this.href = href;
  }
}

const DEAL = { ring: [], pawns: {}, dice: [1] };
const headers = new Headers();
Object.assign(globalThis, { AbortController, URL, TextDecoder: undefined });

const stall = () => new Promise(() => {});

function reply(status, body, url) {
  return { status, headers, url, text: async () => JSON.stringify(body) };
}

function call(fetch, options) {
  const baseUrl = "https://example.invalid/prefix/";
  const client = new Client({ baseUrl, fetch, timeout: 50, maxRetries: 0 });
  return client.septJours.drawDeal({ seed: "7" }, options);
}

test("a call gets its answer, or times out", async () => {
  const asked = [];
  const answer = async (url) => asked.push(url) && reply(200, DEAL, url);
  assert.deepEqual(await call(answer, { signal: new AbortController().signal }), DEAL);
  assert.deepEqual(asked, ["https://example.invalid/prefix/v1/sept-jours/deals/draw"]);
  await assert.rejects(call(stall), { code: "timed_out" });
});

test("an abort is an AbortError, during a call and before it", async () => {
  const controller = new AbortController();
  const running = call(stall, controller);
  controller.abort();
  await assert.rejects(running, { name: "AbortError" });
  await assert.rejects(call(stall, controller), { name: "AbortError" });
});

test("a redirect that was followed as a GET is named", async () => {
  const problem = { code: "method_not_allowed", detail: "Wrong method." };
  const followed = async () => reply(405, problem, "https://moved.invalid/");
  await assert.rejects(call(followed), { message: /redirects to https:\/\/moved\.invalid/ });
});
