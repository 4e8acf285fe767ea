import type { Item } from "../forge/forge.ts";
import type { HeldFiles } from "./held-files.ts";
import { isBudgetSpent } from "./ledger.ts";
import { branchOf } from "./names.ts";
import { openPullOn } from "./propose.ts";
import { isPending } from "./snapshot/row.ts";
import { type Campaign, isComplete, type OpenPull, type Standing } from "./state.ts";

/** Something that only a person can do. */
export interface Wait {
  readonly who: "a reviewer" | "a maintainer" | "an editor" | "the branch's author";
  /** Reads on from "waits for a reviewer to". */
  readonly action: string;
  /** The issues or PRs to do it on. */
  readonly numbers: readonly number[];
}

export function blockingProgressPull({ repository, label }: Campaign): Item | null {
  return repository.config.waitForJudgePr ? openPullOn(repository, branchOf("judge", label)) : null;
}

export function waitsOf(campaign: Campaign, held: HeldFiles): Wait[] {
  const { audits, openFixes, openClosing } = campaign;
  const issues = (wanted: Standing): number[] =>
    audits.filter(({ standing }) => standing === wanted).map(({ number }) => number);
  const those = (pulls: readonly OpenPull[], wanted: OpenPull["condition"]): number[] =>
    pulls.filter(({ condition }) => condition === wanted).map(({ pull }) => pull.number);
  const numberOf = (item: Item | null): number[] => (item ? [item.number] : []);
  const holders = new Set(audits.flatMap((audit) => (audit.standing === "ready" && held.blockerOf(audit)) || []));
  const peoples = audits.flatMap(({ number, pull }) =>
    pull === campaign.repository.peoplesFixes.get(number) ? pull : [],
  );
  const complete = isComplete(campaign);
  const closing = complete && openClosing ? [openClosing] : [];

  const waits: Wait[] = [
    { who: "a reviewer", action: "merge or close the fix", numbers: those(openFixes, "sound") },
    { who: "a reviewer", action: "merge or close a person's fix", numbers: [...new Set(peoples)] },
    {
      who: "the branch's author",
      action: "resolve the conflict",
      numbers: those([...openFixes, ...closing], "conflicting"),
    },
    {
      who: "a reviewer",
      action: "merge or close another fix of the same page",
      numbers: [...holders],
    },
    {
      who: "a maintainer",
      action: "close the issue, or ask for a retry of its refused fix",
      numbers: issues("refused"),
    },
    {
      who: "an editor",
      action: "mend the page or close the issue",
      numbers: [...issues("needs-human"), ...issues("reported")],
    },
    {
      who: "a maintainer",
      action: "merge the progress PR",
      numbers: numberOf(campaign.rows.some(isPending) ? blockingProgressPull(campaign) : null),
    },
    { who: "a maintainer", action: "merge the closing PR", numbers: those(closing, "sound") },
    {
      who: "a maintainer",
      action: "reopen the closing PR, or ask for a retry on it",
      numbers: numberOf(complete ? campaign.refusedClosing : null),
    },
  ];
  const needsModel = campaign.rows.some(isPending) || issues("ready").length + those(openFixes, "outdated").length > 0;
  const budget: Wait = { who: "a maintainer", action: "raise maxCampaignModelCalls in the configuration", numbers: [] };
  return [
    ...(needsModel && isBudgetSpent(campaign) ? [budget] : []),
    ...waits.filter(({ numbers }) => numbers.length > 0),
  ];
}
