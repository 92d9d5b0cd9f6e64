import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { mergeCalls } from "../src/merge";

test("calls during a run supersede it and share one further run", async () => {
  const events: string[] = [];
  const call = mergeCalls(async (superseded) => {
    events.push("begin");
    if (events.length === 1) await once(superseded, "abort");
    await tick();
    events.push(superseded.aborted ? "superseded" : "end");
  });
  const first = call();
  await tick();
  await Promise.all([first, call(), call(), call()]);
  assert.deepEqual(events, ["begin", "superseded", "begin", "end"]);
});

test("a failed run does not block the next", async () => {
  let runs = 0;
  const call = mergeCalls(() => (++runs === 1 ? Promise.reject(new Error("first")) : tick()));
  await assert.rejects(call(), /first/);
  await call();
  assert.equal(runs, 2);
});
