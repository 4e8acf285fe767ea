import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { WORKFLOW_OF } from "../../../src/campaign/names.ts";
import { OWN_OPTIONS, workflows } from "../../../src/tools/setup/workflows.ts";
import { serveGitHub } from "../../support/github/github.ts";
import { commentJson, issueJson } from "../../support/github/json.ts";
import { ALICE, Repository } from "../../support/github/repository.ts";
import { RENAME } from "../../support/pages.ts";
import { action, succeeded } from "../../support/product.ts";
import { scratch, writeFiles } from "../../support/repository.ts";

const stageOf = (workflow: string) => Object.keys(WORKFLOW_OF).find((stage) => WORKFLOW_OF[stage] === workflow);

/** A repository with the workflows and no App, whose catalog PR was just merged. Only a dispatch starts a run. */
export async function withoutApp(files: Record<string, string>, { intent = RENAME, env = {} } = {}) {
  const installed = Object.fromEntries(workflows(OWN_OPTIONS).map(({ path, content }) => [path, content]));
  const repo = new Repository({ ...files, ...installed });
  const github = await serveGitHub(repo);
  onTestFinished(() => {
    github.close();
    expect(github.unserved).toEqual([]);
  });
  const run = (stage: string, inputs = {}, more = {}) =>
    repo.runs.perform(WORKFLOW_OF[stage] ?? WORKFLOW_OF["snapshot-done"], (id) =>
      action(github, repo, stage, { dispatch_next: "true", ...inputs }, { GITHUB_RUN_ID: String(id), ...env, ...more }),
    );
  const open = (kind: string) =>
    repo.pulls.filter(({ state, head }) => state === "open" && head.startsWith(`ContentHawk/${kind}/`));
  const started = () => repo.dispatches.splice(0).map(({ workflow }) => stageOf(workflow));

  succeeded(await action(github, repo, "detective", { intent, label_name: "tidy" }, env));
  repo.merge(open("TODO")[0]);
  return {
    repo,
    github,
    run,
    open,
    started,
    audits: () => repo.issues.filter(({ title }) => title.includes("Content Audit:")),
    /** Runs these stages and all that they start, and tells which ran. */
    async chain(...stages: string[]) {
      for (const [position, stage] of stages.entries()) {
        succeeded(await run(stage));
        // A concurrency group keeps one waiting run.
        stages.push(...started().filter((due) => !stages.includes(due, position + 1)));
        expect(stages.length).toBeLessThan(12);
      }
      return stages;
    },
    /** Gives the steer job that the comment's event starts. */
    comment(item, body: string, user = ALICE, kind = "created") {
      const comment = commentJson(repo.comment(item, body, user));
      const event = JSON.stringify({ action: kind, issue: issueJson(repo, item), comment });
      const GITHUB_EVENT_PATH = join(writeFiles(scratch(), { event }), "event");
      return async () => succeeded(await run("steer", {}, { GITHUB_EVENT_NAME: "issue_comment", GITHUB_EVENT_PATH }));
    },
  };
}
