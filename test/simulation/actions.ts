// GitHub Actions: each workflow's list of runs, and its concurrency group.
import type { Workflows } from "../../src/api/dispatch/workflows.ts";
import type { LaterStage } from "../../src/api/stages.ts";
import { WORKFLOW_OF } from "../../src/campaign/names.ts";
import type { World } from "./world.ts";

export interface WorkflowRun {
  id: number;
  stage: LaterStage;
  /** The one campaign that a person started it for. */
  label?: string;
  event: string;
  status: "queued" | "in_progress" | "completed";
  conclusion: string | null;
  created_at: string;
  updated_at: string;
}

export class Actions implements Workflows {
  /** Newest first. */
  readonly #runs: WorkflowRun[] = [];
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  async runsOf(workflow: string): Promise<WorkflowRun[]> {
    return this.#runs.filter(({ stage }) => WORKFLOW_OF[stage] === workflow).slice(0, 20);
  }

  async start(workflow: string): Promise<void> {
    const stage = Object.keys(WORKFLOW_OF).find((each) => WORKFLOW_OF[each] === workflow) as LaterStage;
    this.#world.note("dispatches", stage);
    this.queue(stage, "workflow_dispatch");
  }

  async lastProgress(): Promise<number> {
    return this.#world.dashboardChangedAt ?? this.#world.lastWriteAt;
  }

  /** A group keeps one waiting run, and the newer evicts the older. */
  queue(stage: LaterStage, event: string, label?: string): void {
    const waiting = this.#runs.find((run) => run.stage === stage && run.status === "queued");
    if (waiting) this.#world.note("a waiting run is evicted", stage);
    if (waiting) this.update(waiting, "completed", "cancelled");
    const now = this.#now();
    const fresh = { status: "queued", conclusion: null, created_at: now, updated_at: now } as const;
    this.#runs.unshift({ id: this.#runs.length + 1, stage, label, event, ...fresh });
  }

  update(run: WorkflowRun, status: WorkflowRun["status"], conclusion: string | null = null): void {
    Object.assign(run, { status, conclusion, updated_at: this.#now() });
  }

  /** The runs that can end, and those that can begin because their group is free. */
  active(): WorkflowRun[] {
    const running = this.#runs.filter(({ status }) => status === "in_progress");
    const isFree = (stage: LaterStage) => !running.some((run) => run.stage === stage);
    return [...running, ...this.#runs.filter(({ status, stage }) => status === "queued" && isFree(stage))];
  }

  #now(): string {
    return new Date(this.#world.repository.tick()).toISOString();
  }
}
