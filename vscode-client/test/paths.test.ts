import assert from "node:assert/strict";
import { homedir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { resolvePath, resolveProgram } from "../src/paths";

const project = path.resolve("my project");

test("an empty or mistyped setting means the default", () => {
  for (const setting of ["", "  ", null, undefined, 3]) {
    assert.equal(resolveProgram(setting, project), null);
  }
});

test("absolute and home paths need no trusted folder", () => {
  assert.equal(resolvePath(project, undefined), project);
  assert.equal(resolvePath("~/models", undefined), path.join(homedir(), "models"));
});

test("relative paths count only in a trusted folder", () => {
  for (const setting of [".venv/ddasr", "./.venv/ddasr", "${workspaceFolder}/.venv/ddasr"]) {
    assert.equal(resolveProgram(setting, project), path.join(project, ".venv", "ddasr"));
    assert.equal(resolveProgram(setting, undefined), null);
  }
});

test("a bare name is a program on PATH, but a folder in the workspace", () => {
  assert.equal(resolveProgram("ddasr", project), "ddasr");
  assert.equal(resolvePath("ddasr", project), path.join(project, "ddasr"));
});
