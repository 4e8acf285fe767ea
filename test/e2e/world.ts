import { expect, onTestFinished } from "vitest";
import { readSnapshot } from "../../src/campaign/snapshot/read.ts";
import { serveGitHub } from "../support/github/github.ts";
import { Repository } from "../support/github/repository.ts";
import { action, succeeded } from "../support/product.ts";
import { serveModel } from "../support/scripted-model.ts";

/** A repository on the stand-in for GitHub, with a scripted model, on which the bundled actions run. */
export async function world(files: Record<string, string>) {
  const repo = new Repository(files);
  const [github, model] = await Promise.all([serveGitHub(repo), serveModel()]);
  onTestFinished(() => {
    github.close();
    model.close();
    expect(github.unserved).toEqual([]);
  });
  const dispatch = (name: string, inputs = {}) => action(github, repo, name, inputs, model.env);
  const open = (kind: string) =>
    repo.pulls.filter(({ state, head }) => state === "open" && head.startsWith(`ContentHawk/${kind}/`));
  return {
    repo,
    github,
    model,
    dispatch,
    open,
    run: async (name: string, inputs = {}) => succeeded(await dispatch(name, inputs)),
    merge: (kind: string) => open(kind).map((pull) => repo.merge(pull)),
    audits: () => repo.issues.filter(({ title }) => title.includes("Content Audit:")),
    async start(intent: string) {
      await this.run("detective", { intent, search_scope: "docs", label_name: "tidy" });
      this.merge("TODO");
    },
    rows(ref: string) {
      const path = repo.paths(ref).find((candidate) => candidate.includes("_Snapshot_"));
      return readSnapshot(repo.read(path, ref), path).rows.map(({ result }) => result.kind);
    },
  };
}
