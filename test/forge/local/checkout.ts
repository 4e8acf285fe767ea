import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { silentLog } from "../../../src/core/log.ts";
import { openLocalForge } from "../../../src/forge/local/local-forge.ts";
import { requireGit } from "../../../src/git/git.ts";
import { commitAll, git, scratch, writeFiles } from "../../support/repository.ts";

export const BRANCH = "ContentHawk/fixer/x/1";
export const PAGES = { "a.md": "# A\n", "b.md": "# B\n", "c.md": "# C\n" };

let template: string | undefined;

/** A copy is several times as quick as a new repository. */
function repository(): string {
  template ??= commitAll(writeFiles(scratch(), PAGES));
  const directory = scratch();
  cpSync(template, directory, { recursive: true });
  return directory;
}

/** A local forge on a new repository, or on the folder given. */
export function checkout(directory = repository()) {
  const warnings: string[] = [];
  const forge = openLocalForge(requireGit(directory), { log: { ...silentLog, warn: (text) => warnings.push(text) } });
  const { code, tracker } = forge;

  async function commit(files: Record<string, string | null>, branch = BRANCH, message = "Mend") {
    const expected = (await code.branches(branch))[0]?.commit ?? null;
    const parents = [expected ?? (await code.defaultBranch()).commit];
    const changes = Object.entries(files).map(([path, content]) => ({ path, content }));
    return code.commit({ branch, expected, parents, message, changes });
  }

  /** Opens an issue and the PR that closes it, and returns the PR's number. */
  async function propose(files: Record<string, string | null> = { "a.md": "# Mended\n" }, branch = BRANCH) {
    const { number } = await tracker.createIssue({ title: "Flaw", body: "", labels: ["x"] });
    await commit(files, branch);
    return (await tracker.createPull({ title: `Fix #${number}`, body: `Closes #${number}`, labels: ["x"], branch }))
      .number;
  }

  return {
    directory,
    forge,
    warnings,
    commit,
    propose,
    run: (...args: string[]) => git(directory, args),
    read: (path: string) => readFileSync(join(directory, path), "utf8"),
    states: async () => (await tracker.items(null)).map(({ state }) => state),
  };
}
