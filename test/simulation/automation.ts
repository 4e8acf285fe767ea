// The calm on GitHub, where nobody starts a stage by hand: only the jobs themselves do, or only the App.
import { type LaterStage, runStage } from "../../src/api/stages.ts";
import { dueStages } from "../../src/campaign/next.ts";
import { handOn } from "../../src/hosts/action/hand-on.ts";
import { look as appLook } from "../../src/hosts/app/look.ts";
import type { StageReport } from "../../src/stages/report.ts";
import { Actions, type WorkflowRun } from "./actions.ts";
import { mendEmptyScope, mendTables, obey } from "./answers.ts";
import { Run } from "./run.ts";
import { type Look, look } from "./state-checks.ts";
import { insist, type World } from "./world.ts";

const MAX_STEPS = 2_000;
const MINUTE_MS = 60_000;
const LONGEST_BACK_OFF_MS = 12 * 60 * MINUTE_MS;
const CHECK = "a campaign with work due always has a run coming";

export class Automation {
  readonly #world: World;
  readonly #actions: Actions;
  readonly #hasApp: boolean;
  readonly #maxModelCalls?: number;
  /** Of the runs that have done their work and not yet ended. People go on acting meanwhile. */
  readonly #results = new Map<WorkflowRun, { report: StageReport | null; ranOutOfTime: boolean }>();
  /** Stages whose last run gave a reason to wait: it failed, spent its budget or, for the App, got nowhere. */
  readonly #resting = new Set<LaterStage>();
  #seen?: { look: Look; at: number };

  constructor(world: World, hasApp: boolean, maxModelCalls?: number) {
    [this.#world, this.#actions, this.#hasApp, this.#maxModelCalls] = [
      world,
      new Actions(world),
      hasApp,
      maxModelCalls,
    ];
  }

  async runToTheEnd(): Promise<void> {
    const { random } = this.#world;
    await this.#wake("schedule");
    for (let step = 0; ; step++) {
      insist(step < MAX_STEPS, "every campaign ends", "runs keep starting each other");
      const run = random.pick(this.#actions.active());
      if (run && random.chance(0.85)) await (run.status === "queued" ? this.#begin(run) : this.#end(run));
      else if (!(await this.#letPeopleAct(!run))) return;
    }
  }

  /** False once nothing is left to do. */
  async #letPeopleAct(isQuiet: boolean): Promise<boolean> {
    const world = this.#world;
    const now = await this.#look();
    const due = dueStages(now.steps);
    if (now.state.broken.length > 0) mendTables(world, now);
    else if (due.length === 0 && now.steps.length > 0) await obey(world, now);
    else {
      if (isQuiet && due.length > 0) await this.#sitOut(due);
      else if (!isQuiet && !this.#hasApp) this.#startByName(now);
      return !isQuiet || due.length > 0;
    }
    await this.#wake("pull_request");
    return true;
  }

  /** Such a run takes the place of one that would have served every campaign. */
  #startByName({ state }: Look): void {
    const { random } = this.#world;
    const label = random.pick(state.campaigns)?.label;
    if (!label || !random.chance(0.2)) return;
    this.#world.note("a person starts a run by name", label);
    this.#actions.queue(random.pick(["judge", "fixer", "snapshot-done"]), "workflow_dispatch", label);
  }

  async #sitOut(due: LaterStage[]): Promise<void> {
    // The App's own snapshot-done goes on at its next sweep.
    const stalled = due.find((stage) => !this.#resting.has(stage) && !(this.#hasApp && stage === "snapshot-done"));
    insist(!stalled || (!this.#hasApp && this.#resting.has("snapshot-done")), CHECK, stalled);
    this.#world.note(this.#hasApp ? "the App backs off" : "work waits for the weekly run", due);
    this.#world.repository.time += LONGEST_BACK_OFF_MS;
    await this.#wake("schedule");
    insist(this.#actions.active().length > 0 || due.includes("snapshot-done"), CHECK, `${due}, after the pause`);
  }

  async #wake(event: string): Promise<void> {
    if (!this.#hasApp) return this.#actions.queue("snapshot-done", event);
    await new Run(this.#world).perform((context) => appLook(context, this.#actions, async () => true));
  }

  async #begin(run: WorkflowRun): Promise<void> {
    const world = this.#world;
    const { stage, label } = run;
    this.#actions.update(run, "in_progress");
    if (world.random.chance(0.03)) return world.note("a runner fails", stage);
    const deadline = world.random.chance(0.25) ? 1 + world.random.below(4) : undefined;
    world.note(`a job runs the ${stage}`, label);
    const job = new Run(world, { maxModelCalls: this.#maxModelCalls, deadline });
    const report = await job.perform((context) => runStage(stage, context, { label }));
    this.#results.set(run, { report, ranOutOfTime: job.ranOutOfTime });
    if (report && mendEmptyScope(world, report)) await this.#wake("push");
  }

  async #end(run: WorkflowRun): Promise<void> {
    const { report, ranOutOfTime = false } = this.#results.get(run) ?? {};
    const failed = !report || report.failures.length > 0;
    this.#world.trace.push(`the ${run.stage} ends ${report?.failures ?? "with no report"} ${report?.stopped ?? ""}`);
    if (report && !this.#hasApp) {
      await new Run(this.#world).perform((context) => {
        const job = { context, workflows: this.#actions, ranOutOfTime: () => ranOutOfTime, overtime: () => job };
        return handOn(job, report, run.label !== undefined);
      });
    }
    this.#actions.update(run, "completed", failed ? "failure" : "success");
    if (this.#hasApp) await this.#wake("workflow_run");
    const gotNowhere = (await this.#actions.lastProgress()) <= Date.parse(run.created_at);
    const mayRest = failed || (this.#hasApp ? gotNowhere : report.stopped && !ranOutOfTime);
    if (mayRest) this.#resting.add(run.stage);
    else this.#resting.delete(run.stage);
  }

  async #look(): Promise<Look> {
    const at = this.#world.repository.changes;
    if (this.#seen?.at !== at) this.#seen = { look: await look(this.#world), at };
    return this.#seen.look;
  }
}
