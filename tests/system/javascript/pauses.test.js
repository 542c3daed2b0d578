// The waits between attempts. They have a file, and so a process, in which no real fetch sets timers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "arbitre-sdk";

/** The milliseconds that a client waits before each retry. The waits are skipped. */
async function pauses(t, headers, maxRetries) {
  const [asked, timeout, real] = [[], 99_999, setTimeout];
  t.mock.method(globalThis, "setTimeout", (wake, delay) => {
    if (delay !== timeout) asked.push(delay);
    return real(wake, delay === timeout ? delay : 0);
  });
  const fetch = async () => new Response("", { status: 503, headers });
  const call = new Client({ fetch, timeout, maxRetries }).septJours.drawDeal({ seed: "7" });
  await assert.rejects(call, { status: 503 });
  t.mock.restoreAll();
  return asked;
}

test("Retry-After is obeyed, in seconds or as a date, up to 10 seconds", async (t) => {
  assert.deepEqual(await pauses(t, { "Retry-After": "3" }), [3000, 3000]);
  assert.deepEqual(await pauses(t, { "Retry-After": "86400" }, 1), [10_000]);
  assert.deepEqual(await pauses(t, { "Retry-After": new Date(0).toUTCString() }, 1), [0]);
  const [pause] = await pauses(t, { "Retry-After": new Date(Date.now() + 8000).toUTCString() }, 1);
  assert.ok(pause > 5000 && pause <= 8000);
});

test("without a usable Retry-After, each pause is about twice the last", async (t) => {
  for (const headers of [{}, { "Retry-After": "-1" }, { "Retry-After": "soon" }]) {
    const asked = await pauses(t, headers, 3);
    assert.equal(asked.length, 3);
    asked.forEach((pause, index) => assert.ok(pause >= 250 << index && pause <= 500 << index));
  }
});
