import { addUsage, amendLedger, isFree, type Ledger } from "../../campaign/ledger.ts";
import { uniqueBy } from "../../core/collections.ts";
import type { StoredAnswer } from "../../model/model.ts";
import type { StageContext } from "../context.ts";

export interface UsageWriter {
  /** The model calls that the campaign has made so far, saved or not. */
  callsUsed(): number;
  /** Writes what was spent since the last time, and keeps the answers about pages that will be asked about again. */
  saveUsage(isUnfinished: (page: string | undefined) => boolean): Promise<void>;
}

/** From here on, the ledger's answers are free and what is spent is this campaign's. */
export function usageWriter({ forge, models, answers }: StageContext, label: string, opening: Ledger): UsageWriter {
  let [ledger, saved] = [opening, models.usage()];
  answers.drain();
  answers.load(ledger.answers);

  return {
    callsUsed: () => ledger.usage.calls + models.usage().calls - saved.calls,
    async saveUsage(isUnfinished) {
      const total = models.usage();
      const spent = addUsage(total, saved, -1);
      const kept = new Set(ledger.answers.map(({ key }) => key));
      const fresh = answers.drain().filter(({ key, page }) => !kept.has(key) && isUnfinished(page));
      if (isFree(spent) && fresh.length === 0) return;
      ledger = await amendLedger(forge.code, label, ledger, (notes) => ({
        usage: addUsage(notes.usage, spent),
        answers: distinct([...notes.answers.filter(({ page }) => isUnfinished(page)), ...fresh]),
      }));
      saved = total;
    },
  };
}

function distinct(answers: readonly StoredAnswer[]): StoredAnswer[] {
  return uniqueBy(answers, (answer) => answer.key);
}
