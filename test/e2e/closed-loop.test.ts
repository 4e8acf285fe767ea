// People decide, the curator remembers, and the next campaign obeys.
import { expect, it, onTestFinished } from "vitest";
import { readMarker } from "../../src/campaign/marker.ts";
import { silentLog } from "../../src/core/log.ts";
import { openLocalForge } from "../../src/forge/local/local-forge.ts";
import { requireGit } from "../../src/git/git.ts";
import { COMMANDS } from "../../src/hosts/cli/commands/index.ts";
import { commitAll, scratch, writeFiles } from "../support/repository.ts";
import { outdated, serveModel } from "../support/scripted-model.ts";

const REASON = "The lighthouse kiosks still run it.";

function checkout(files: Record<string, string>, env = {}) {
  const directory = commitAll(writeFiles(scratch(), files));
  const { tracker } = openLocalForge(requireGit(directory), { log: silentLog });
  const shell = { directory, env, log: silentLog, signal: new AbortController().signal, interactive: false };

  async function hawk(name: string, flags = {}) {
    const command = Object.values(COMMANDS)
      .flat()
      .find(({ usage }) => usage.split(" ")[0] === name);
    const output = await (await command.load())(flags, shell);
    expect(output.failures ?? []).toEqual([]);
    return output;
  }

  /** Starts a campaign and judges it. Returns its issues' numbers, by page. */
  async function audit(intent: string, label: string) {
    await hawk("detective", { intent, label });
    await hawk("merge", { number: String((await tracker.items(label))[0].number) });
    await hawk("judge", { label });
    const issues = (await tracker.items(label)).filter(({ kind }) => kind === "issue");
    return Object.fromEntries(issues.map(({ body, number }) => [readMarker(body).path, String(number)]));
  }

  /** Returns what a reviewer saw before merging. */
  async function acceptRules() {
    const number = String((await hawk("curate")).json.pull.number);
    const { text } = await hawk("show", { number });
    await hawk("merge", { number });
    return text;
  }
  return { hawk, audit, acceptRules };
}

it("a declined finding becomes a rule for its page alone, and is not filed again though the model repeats it", async () => {
  const model = await serveModel();
  onTestFinished(() => model.close());
  const page = (topic: string) => `# Browsers\n\n${outdated(topic)}\n`;
  const files = { "docs/kiosk.md": page("topic-001"), "docs/office.md": page("topic-002") };
  const { hawk, audit, acceptRules } = checkout(files, model.env);

  const first = await audit("Modernise outdated advice", "first");
  expect(Object.keys(first).sort()).toEqual(["docs/kiosk.md", "docs/office.md"]);
  await hawk("close", { number: first["docs/kiosk.md"], reason: "not-planned", comment: REASON });
  expect(await acceptRules()).toContain(`**Why:** ${REASON}`);

  // The script objects to the sentence whatever the rules say.
  model.calls.length = 0;
  const second = await audit("Find advice that has aged badly", "second");
  const verdicts = model.calls.filter(({ kind }) => kind === "verdict");
  expect(verdicts.map(({ topic, prompt }) => [topic, prompt.includes(REASON)]).sort()).toEqual([
    ["topic-001", true],
    ["topic-002", false],
  ]);
  expect(Object.keys(second)).toEqual(["docs/office.md"]);
  expect((await hawk("curate")).json.outcome).toBe("nothing-new");
});

it("the loop closes with no model, and another complaint about the same line is still filed", async () => {
  const text = "Add the master branch to the whitelist.\n";
  const { hawk, audit, acceptRules } = checkout({ "docs/history.md": text, "docs/setup.md": text });

  const first = await audit('Replace "master" with "main"', "first");
  await hawk("skip", { number: first["docs/history.md"], remark: "This page tells how it was in 2015." });
  expect(await acceptRules()).toContain("how it was in 2015");

  expect(Object.keys(await audit('Replace "master" with "trunk"', "second"))).toEqual(["docs/setup.md"]);
  expect(Object.keys(await audit('Replace "whitelist" with "allowlist"', "third"))).toHaveLength(2);
});
