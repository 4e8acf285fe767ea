import { expect, it } from "vitest";
import { faultsOf } from "../../support/github/openapi.ts";

const check = (method, path, body = {}) =>
  faultsOf({ method, url: new URL(`https://github.example/repos/acme/docs/${path}`), body }).join("\n");

it.each([
  ["GET", "issues?state=all&per_page=100", {}],
  ["GET", "git/ref/heads/ContentHawk/judge/x", {}],
  ["PATCH", "issues/7", { state: "closed", state_reason: "duplicate" }],
  ["POST", "git/trees", { tree: [{ path: "a", mode: "100644", type: "blob", sha: null }] }],
])("accepts %s %s", (method, path, body) => {
  expect(check(method, path, body)).toBe("");
});

it.each([
  ["an unknown route", "GET", "tickets", {}, /no such operation/],
  ["an unknown method", "DELETE", "issues/7", {}, /no such operation/],
  ["a number that is none", "GET", "issues/seven", {}, /issue_number must be integer/],
  ["an unknown parameter", "GET", "issues?label=x", {}, /additional properties.*label/],
  ["a value outside the list", "GET", "issues?state=merged", {}, /allowed values/],
  ["a missing field", "POST", "pulls", { title: "T", head: "h" }, /required property 'base'/],
  ["a misspelt field", "POST", "git/trees", { baseTree: "x", tree: [] }, /baseTree/],
  ["a nested fault", "POST", "git/trees", { tree: [{ path: "a", mode: "644" }] }, /tree\/0\/mode/],
  ["a field of another route", "PATCH", "pulls/7", { state_reason: "completed" }, /state_reason/],
  ["a wrong type", "PATCH", "git/refs/heads/a", { sha: "x", force: "true" }, /force must be boolean/],
])("refuses %s", (_, method, path, body, fault) => {
  expect(check(method, path, body)).toMatch(fault);
});
