import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutIcons, withoutLinks } from "../src/text";

test("a message holds no link", () => {
  assert.equal(withoutLinks("[a](command:b) [c](d) e[0]"), "[a] (command:b) [c] (d) e[0]");
});

test("only what would be an icon is escaped", () => {
  assert.equal(withoutIcons("$(pwd) $(sync~spin) $(a b)"), "\\$(pwd) \\$(sync~spin) $(a b)");
});
