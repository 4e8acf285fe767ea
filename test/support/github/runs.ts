/** Workflow runs, as GitHub lists them: newest first, with the job that asks among them. */
export class Runs {
  readonly #all = [];

  of(workflow: string) {
    return this.#all.filter(({ path }) => path === `.github/workflows/${workflow}`);
  }

  /** A concurrency group keeps one waiting run, and the newer evicts the older. */
  queue(workflow: string, event = "workflow_dispatch") {
    const waiting = this.#waiting(workflow);
    if (waiting) update(waiting, "completed", "cancelled");
    const run = { id: 9001 + this.#all.length, path: `.github/workflows/${workflow}`, event, created_at: now() };
    this.#all.unshift(run);
    return update(run, "queued");
  }

  /** Does `work` as the workflow's waiting run, or as a new one. It fails if the result has an exit code. */
  async perform(workflow: string, work: (id: number) => Promise<{ code?: number }>) {
    const run = update(this.#waiting(workflow) ?? this.queue(workflow, "schedule"), "in_progress");
    const result = await work(run.id);
    update(run, "completed", result.code ? "failure" : "success");
    return result;
  }

  #waiting(workflow: string) {
    return this.of(workflow).find(({ status }) => status === "queued");
  }
}

const now = () => new Date().toISOString();

function update(run, status: string, conclusion: string | null = null) {
  return Object.assign(run, { status, conclusion, updated_at: now() });
}
