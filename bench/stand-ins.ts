// The bundled actions, against the tests' stand-in for GitHub and their scripted model.
import { serveGitHub } from "../test/support/github/github.ts";
import { Repository } from "../test/support/github/repository.ts";
import { jobFor } from "../test/support/product.ts";
import { serveModel } from "../test/support/scripted-model.ts";
import { type Entrant, time } from "./race.ts";

export interface World {
  readonly repo: Repository;
  readonly github: Awaited<ReturnType<typeof serveGitHub>>;
  readonly model: Awaited<ReturnType<typeof serveModel>>;
  /** A fresh runner with a fresh checkout, ready to start. */
  job(stage: string, inputs?: Record<string, string>): Entrant;
  /** Proposes a campaign, and merges its catalog PR. */
  start(intent: string): Promise<void>;
}

export async function openWorld(files: Record<string, string>): Promise<World> {
  const repo = new Repository(files);
  const [github, model] = await Promise.all([serveGitHub(repo), serveModel()]);
  const job: World["job"] = (stage, inputs) => {
    const { main, cwd, env } = jobFor(github, repo, stage, inputs);
    return { command: [process.execPath, main], cwd, env: { ...env, ...model.env } };
  };
  async function start(intent: string): Promise<void> {
    await time(job("detective", { intent }));
    repo.merge(repo.pulls[0]);
  }
  return { repo, github, model, job, start };
}
