// Campaigns on the forge in memory, one stage at a time.

import { buildContext } from "../../src/api/build-context.ts";
import { type LaterStage, runStage } from "../../src/api/stages.ts";
import { next } from "../../src/campaign/next.ts";
import { observe } from "../../src/campaign/observe.ts";
import { CONFIG_PATH } from "../../src/config/config.ts";
import { silentLog } from "../../src/core/log.ts";
import type { Forge } from "../../src/forge/forge.ts";
import { memoryAnswers } from "../../src/model/answer-store.ts";
import type { Question } from "../../src/model/model.ts";
import { type DetectiveInput, detective } from "../../src/stages/detective.ts";
import { openMemoryForge } from "../support/memory-forge/forge.ts";
import { MemoryRepository, type Stored } from "../support/memory-forge/repository.ts";
import type { Files } from "../support/memory-forge/trees.ts";
import { RENAME, toyModel, toyPage } from "../support/toy-site.ts";

export const [A, B, C] = ["docs/a.md", "docs/b.md", "docs/c.md"];
export const SNAPSHOT = ".github/ContentHawk/TODO/2026-03-05_Snapshot_x.md";
export const PROGRESS = "ContentHawk/judge/x";

export interface Setting extends Partial<DetectiveInput> {
  /** Unless given, A and B need work and C is clean. */
  files?: Files;
  config?: object;
}

export interface Conditions {
  forge?: Forge;
  maxModelCalls?: number;
  signal?: AbortSignal;
  /** Awaited before each of the model's answers. It may throw. */
  beforeReply?: (question: Question<unknown>) => unknown;
}

/** The campaign `x`, with its catalog PR #1 merged. There is no dashboard, so its first issue is #2. */
export async function rehearse({ files, config, ...input }: Setting = {}): Promise<Rehearsal> {
  const rehearsal = new Rehearsal({
    ...(files ?? { [A]: toyPage(1), [B]: toyPage(2), [C]: toyPage(3, []) }),
    [CONFIG_PATH]: JSON.stringify({ dashboard: false, ...config }),
  });
  await rehearsal.start({ label: "x", ...input });
  return rehearsal;
}

export class Rehearsal extends MemoryRepository {
  /** The page of each question that the model was asked. */
  readonly asked: (string | undefined)[] = [];

  /** That of a fresh runner, which has no answers on its disk. */
  context({ forge = openMemoryForge(this), signal = new AbortController().signal, ...model }: Conditions = {}) {
    return buildContext({
      forge,
      signal,
      git: null,
      env: {},
      log: silentLog,
      store: memoryAnswers(),
      now: () => new Date(this.time),
      maxModelCalls: model.maxModelCalls,
      override: toyModel((question) => {
        this.asked.push(question.page);
        return model.beforeReply?.(question);
      }),
    });
  }

  async start(input: Partial<DetectiveInput>): Promise<void> {
    await detective(this.context(), { intent: RENAME, ...input });
    this.merge(this.pull("TODO").number);
    this.asked.length = 0;
  }

  run(stage: LaterStage, conditions?: Conditions) {
    return runStage(stage, this.context(conditions));
  }

  async runAll(...stages: LaterStage[]): Promise<void> {
    for (const stage of stages) await this.run(stage);
  }

  /** Brings the default campaign as far as its open closing PR. */
  async complete(): Promise<void> {
    await this.runAll("judge", "pr-creator", "fixer");
    this.merge(this.pull("fixer").number);
    await this.run("snapshot-done");
  }

  /** Each row's result, by its path. */
  async results(): Promise<Record<string, string>> {
    const [{ rows }] = (await observe(this.context(), { finished: true })).campaigns;
    const told = (result) => (result.number ? `#${result.number}` : [result.kind, result.note].join(" ").trim());
    return Object.fromEntries(rows.map(({ path, result }) => [path, told(result)]));
  }

  /** The stages that are due, and then what people are asked to do. */
  async next(): Promise<string[]> {
    return next(await observe(this.context())).flatMap(({ due, waits }) => [
      ...due,
      ...waits.map(({ action, numbers }) => [action, ...numbers.map((number) => `#${number}`)].join(" ")),
    ]);
  }

  item(number: number): Stored {
    return this.items.get(number) as Stored;
  }

  openIssues(): number[] {
    return this.all().flatMap(({ kind, state, number }) => (kind === "issue" && state === "open" ? number : []));
  }

  /** The latest from a branch of this purpose. */
  pull(purpose: "TODO" | "judge" | "fixer" | "DONE"): Stored {
    return this.all().findLast(({ branch }) => branch?.startsWith(`ContentHawk/${purpose}/`)) as Stored;
  }

  rewrite(path: string, from: string | RegExp, to: string, branch?: string): string {
    const text = this.read(path, branch) ?? "";
    if (text.replace(from, to) === text) throw new Error(`${path} does not hold ${from}`);
    return this.push({ [path]: text.replace(from, to) }, branch);
  }

  /** `$&` stands for the row as it was. */
  rewriteRow(path: string, to: string, branch?: string): void {
    this.rewrite(SNAPSHOT, new RegExp(`^\\| ${path} \\|.*\\n`, "m"), to, branch);
  }

  setResult(path: string, result: string, branch?: string): void {
    this.rewriteRow(path, `| ${path} | uncategorized | - | - | - | ${result} |\n`, branch);
  }

  setField(name: string, sentence: string): void {
    this.rewrite(SNAPSHOT, new RegExp(`^\\| ${name} \\|.*`, "m"), `| ${name} | ${sentence} |`);
  }

  move(from: string, to: string): void {
    this.push({ [from]: null, [to]: this.read(from) });
  }
}
