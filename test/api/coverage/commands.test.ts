import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withCommands } from "../../../src/api/coverage/commands.ts";
import { assertValidLabel } from "../../../src/campaign/names.ts";

const invocation = { command: "run", flags: [], isTaken: async (label) => label === "audit-docs" };

test("a shell hands over each scope exactly as it was meant", async () => {
  const unit = fc.constantFrom(..."a é'\"`$\\!*?[]{}();&|#~-,", "$HOME");
  const scopes = fc.sample(fc.string({ unit, minLength: 1 }), 300);
  const recommendations = await withCommands(
    scopes.map((scope, i) => ({ subject: `${i} ${scope}`, intent: "Fix", scope })),
    invocation,
  );
  const script = [`contenthawk() { printf '%s\\n' "$5"; }`, ...recommendations.map(({ command }) => command)].join(
    "\n",
  );
  expect(execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\n")).toEqual([...scopes, ""]);
});

test("labels are valid, and neither taken nor shared", async () => {
  const subjects = ["docs", "DOCS", "文档", "指南", "very/".repeat(30), "very/".repeat(31)];
  const proposals = subjects.map((subject) => ({ subject, intent: "Fix", scope: subject }));
  const labels = (await withCommands(proposals, invocation)).map(({ label }) => label);
  expect([labels.slice(0, 4), new Set(labels).size]).toEqual([["audit-docs-2", "audit-docs-3", "audit", "audit-2"], 6]);
  for (const label of labels) assertValidLabel(label);
});
