// A campaign's notes, on a branch of their own that is never merged. Losing it loses no row and no issue.
import type { Config } from "../config/config.ts";
import { isRecord, parseRecord } from "../core/json.ts";
import { count, formatNumber } from "../core/text.ts";
import { BranchMoved, type Code } from "../forge/forge.ts";
import { NO_USAGE, type StoredAnswer, type Usage } from "../model/model.ts";
import type { WorkingPlan } from "../plan/plan.ts";
import { branchOf } from "./names.ts";

export interface Notes {
  readonly paused: boolean;
  /** The id of the latest comment that paused or resumed the campaign. */
  readonly steeredBy?: number;
  /** Everything that the campaign has cost. */
  readonly usage: Usage;
  /** Paid answers about unfinished pages. A runner keeps no disk, so they wait here for the next run. */
  readonly answers: readonly StoredAnswer[];
}

export interface Ledger extends Notes {
  readonly tip: string | null;
}

export const EMPTY_LEDGER: Ledger = { tip: null, paused: false, usage: NO_USAGE, answers: [] };

const FILE = "ledger.json";
const TRIES = 3;

export async function readLedger(code: Code, tip: string | null): Promise<Ledger> {
  const data = tip === null ? null : parseRecord(String(await code.readFile(tip, FILE)));
  if (!data) return { ...EMPTY_LEDGER, tip };
  return {
    tip,
    paused: data.paused === true,
    ...(typeof data.steeredBy === "number" && { steeredBy: data.steeredBy }),
    usage: addUsage(NO_USAGE, isRecord(data.usage) ? data.usage : {}),
    answers: Array.isArray(data.answers) ? data.answers.filter(isStoredAnswer) : [],
  };
}

export function isStoredAnswer(value: unknown): value is StoredAnswer {
  return isRecord(value) && typeof value.key === "string";
}

/** `amend` is applied again to the newer ledger if another run wrote first. */
export async function amendLedger(
  code: Code,
  label: string,
  seen: Ledger,
  amend: (notes: Notes) => Partial<Notes>,
): Promise<Ledger> {
  const branch = branchOf("ledger", label);
  for (let [ledger, tries] = [seen, 1]; ; tries++) {
    const { tip, ...notes } = { ...ledger, ...amend(ledger) };
    try {
      const commit = await code.commit({
        branch,
        expected: tip,
        parents: tip ? [tip] : [],
        message: `Update the ledger of ${label} [skip ci]`,
        changes: [{ path: FILE, content: `${JSON.stringify({ version: 1, ...notes })}\n` }],
      });
      return { ...notes, tip: commit };
    } catch (error) {
      if (!(error instanceof BranchMoved) || tries === TRIES) throw error;
      ledger = await readLedger(
        code,
        (await code.branches(branch)).find(({ name }) => name === branch)?.commit ?? null,
      );
    }
  }
}

export function addUsage(total: Usage, more: Partial<Record<keyof Usage, unknown>>, sign: 1 | -1 = 1): Usage {
  const sum = (key: keyof Usage): number => total[key] + sign * (Number(more[key]) || 0);
  return {
    calls: sum("calls"),
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
    searches: sum("searches"),
  };
}

export function isFree(usage: Usage): boolean {
  return usage.calls === 0 && usage.searches === 0;
}

/** Whether a campaign that a model judges has used up `maxCampaignModelCalls`. */
export function isBudgetSpent(campaign: {
  readonly ledger: Notes;
  readonly repository: { readonly config: Config };
  readonly working: WorkingPlan;
}): boolean {
  const { ledger, repository, working } = campaign;
  return working.task.kind === "model" && ledger.usage.calls >= (repository.config.maxCampaignModelCalls ?? Infinity);
}

export function describeUsage({ calls, inputTokens, outputTokens, searches }: Usage): string {
  const spent = `${count(calls, "model call")}, ${formatNumber(inputTokens)} tokens in and ${formatNumber(outputTokens)} out`;
  return searches > 0 ? `${spent}, ${count(searches, "search", "searches")}` : spent;
}
