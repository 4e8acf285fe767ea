import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openMemoryForge } from "../../support/memory-forge/forge.ts";
import { mergeLines } from "../../support/memory-forge/merge-lines.ts";
import { BOT, MemoryRepository } from "../../support/memory-forge/repository.ts";
import { scratch, writeFiles } from "../../support/repository.ts";

const LINES = [..."abcdefgh"].map((letter) => `Line ${letter}\n`);
const PAGE = LINES.join("");

it("merges lines as git does", () => {
  const directory = scratch();
  const edited = (side) =>
    fc
      .array(fc.tuple(fc.nat(LINES.length - 1), fc.constantFrom("change", "remove", "add")), { maxLength: 2 })
      .map((edits) =>
        LINES.map((line, index) => {
          const kind = edits.find(([at]) => at === index)?.[1] ?? "keep";
          return { keep: line, change: `${side} ${line}`, remove: "", add: `${line}${side} after ${line}` }[kind];
        }).join(""),
      );
  fc.assert(
    fc.property(edited("ours"), edited("theirs"), (ours, theirs) => {
      writeFiles(directory, { ours, ancestor: PAGE, theirs });
      const git = spawnSync("git", ["merge-file", "-p", "ours", "ancestor", "theirs"], { cwd: directory });
      expect(mergeLines(PAGE, ours, theirs)).toBe(git.status === 0 ? String(git.stdout) : null);
    }),
    { numRuns: 150, seed: 1 },
  );
});

function proposal() {
  const repository = new MemoryRepository({ "a.md": PAGE });
  repository.setBranch("fix", repository.base);
  const head = repository.push({ "a.md": PAGE.replace("Line b", "Mended") }, "fix");
  const pull = repository.open({ title: "Mend", body: "", labels: [] }, BOT, { kind: "pull", branch: "fix", head });
  return { repository, head, number: pull.number };
}

it("carries an edit to a file that has moved, and not to one that is gone", () => {
  const { repository, number } = proposal();
  repository.push({ "a.md": null });
  expect(repository.merge(number)).toBe(false);
  repository.push({ "b.md": PAGE });
  expect(repository.merge(number)).toBe(true);
  expect([repository.paths(), repository.read("b.md")]).toEqual([["b.md"], PAGE.replace("Line b", "Mended")]);
});

it.each([
  ["merge", true],
  ["squash", false],
] as const)("keeps a branch's commits after a %s: %s", (method, kept) => {
  const { repository, head, number } = proposal();
  repository.merge(number, method);
  expect(repository.graph.ancestors(repository.base).has(head)).toBe(kept);
});

it("lets lists lag behind others' writes, but not behind its own", async () => {
  const { repository } = proposal();
  const { tracker } = openMemoryForge(repository, { lagMs: 10_000 });
  await tracker.createIssue({ title: "Own", body: "", labels: [] });
  expect(await tracker.items(null)).toMatchObject([{ title: "Own" }]);
  repository.time += 10_000;
  expect(await tracker.items(null)).toHaveLength(2);
});
