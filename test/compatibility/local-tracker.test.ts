// The sample was written by the first version of the format. Never regenerate it: add another beside it.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkout } from "../forge/local/checkout.ts";
import { git, scratch } from "../support/repository.ts";

function restore(version: string) {
  const sample = join(import.meta.dirname, "fixtures/local-tracker", version);
  const directory = scratch();
  git(directory, ["init", "-q", "-b", "main"]);
  const input = readFileSync(join(sample, "repository.fast-export"), "utf8").replaceAll("\r\n", "\n");
  git(directory, ["fast-import", "--quiet"], { input });
  git(directory, ["reset", "-q", "--hard"]);
  cpSync(join(sample, "contenthawk"), join(directory, ".git/contenthawk"), { recursive: true });
  return checkout(directory);
}

describe("a local tracker of format 1", () => {
  it("is read whole", async () => {
    const { code, tracker } = restore("v1").forge;
    expect(await tracker.label("new-name")).toMatchObject({ description: 'Replace "old name" with "new name"' });
    expect(await tracker.items("new-name")).toMatchObject([
      { number: 1, kind: "issue", state: "closed", reason: "completed", createdAt: "2026-03-05T09:00:00.000Z" },
      { number: 2, state: "open", title: "🦅 ContentHawk - Content Audit: docs/b.md", body: "### File\n\n`docs/b.md`" },
      { number: 3, state: "closed", reason: "not_planned", commentCount: 1 },
      { number: 4, kind: "pull", state: "merged" },
      { number: 5, kind: "pull", state: "open" },
    ]);
    expect(await tracker.comments(3)).toMatchObject([{ body: "This page is history." }]);
    const [pull] = await tracker.pulls("open");
    expect(pull?.branch).toBe("ContentHawk/fixer/new-name/2");
    expect(await code.isOurs(pull?.head ?? "")).toBe(true);
  });

  it("can be carried on", async () => {
    const { forge, read, states } = restore("v1");
    expect(await forge.diff(4)).toContain("+Use the new name.");
    await forge.merge(5);
    expect(read("docs/b.md")).toBe("The new name again.\n");
    expect(await states()).toEqual(["closed", "closed", "closed", "merged", "merged"]);
    expect(await forge.tracker.createIssue({ title: "Next", body: "", labels: [] })).toMatchObject({ number: 6 });
  });
});
