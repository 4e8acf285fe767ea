import { addUsage, amendLedger, isFree, type Ledger } from "../../campaign/ledger.ts";
import type { StoredAnswer } from "../../model/model.ts";
import type { Context } from "../context.ts";

export interface Accounts {
  /** Writes what was spent since the last time, and keeps the answers about pages that will be asked about again. */
  settle(isUnfinished: (page: string | undefined) => boolean): Promise<void>;
}

/** From here on, the ledger's answers are free and what is spent is this campaign's. */
export function openAccounts({ forge, assistants, answers }: Context, label: string, opening: Ledger): Accounts {
  let [ledger, settled] = [opening, assistants.usage()];
  answers.drain();
  answers.load(ledger.answers);

  return {
    async settle(isUnfinished) {
      const total = assistants.usage();
      const spent = addUsage(total, settled, -1);
      const kept = new Set(ledger.answers.map(({ key }) => key));
      const fresh = answers.drain().filter(({ key, page }) => !kept.has(key) && isUnfinished(page));
      if (isFree(spent) && fresh.length === 0) return;
      ledger = await amendLedger(forge.code, label, ledger, (notes) => ({
        usage: addUsage(notes.usage, spent),
        answers: distinct([...notes.answers.filter(({ page }) => isUnfinished(page)), ...fresh]),
      }));
      settled = total;
    },
  };
}

function distinct(answers: readonly StoredAnswer[]): StoredAnswer[] {
  return [...new Map(answers.map((answer) => [answer.key, answer])).values()];
}
