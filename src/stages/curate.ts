import { observe } from "../campaign/observe.ts";
import { openPullOn, type Proposal, proposeChange, withdraw } from "../campaign/propose.ts";
import type { State } from "../campaign/state.ts";
import { silentLog } from "../core/log.ts";
import type { Item } from "../forge/forge.ts";
import type { Candidate } from "../house-rules/candidate.ts";
import { covers } from "../house-rules/match.ts";
import { readRules } from "../house-rules/read-rules.ts";
import { type Project, type Reduction, reduceCandidates, writeRules } from "../house-rules/reduce.ts";
import { RULES_PATH, type Rule } from "../house-rules/rule.ts";
import { declineCandidate } from "../house-rules/sources/decline.ts";
import { type Documents, readDocuments } from "../house-rules/sources/documents.ts";
import type { StageContext } from "./context.ts";
import { gatherDeclines } from "./curate/declines.ts";
import { RULES_BRANCH, rulesChange, settledIds } from "./curate/proposals.ts";

export interface CurateInput extends Omit<Project, "exists"> {
  /** Globs of the style guides and decision records. Without any, they are known by their usual names. */
  readonly guides: readonly string[];
}

export interface Curation extends Omit<Reduction, "kept">, Omit<Documents, "candidates"> {
  readonly outcome: Proposal["outcome"] | "nothing-new" | "withdrawn" | "dry-run";
  readonly pull: Item | null;
  readonly candidates: number;
  /** Those that are proposed, beside the ones that exist. */
  readonly rules: readonly Rule[];
}

/** Gathers what the project's people have decided, reduces it to rules, and proposes the new ones in one PR. */
export async function curate(context: StageContext, input: CurateInput): Promise<Curation> {
  const { forge, log } = context;
  const state = await observe(context, { finished: true });
  for (const { problem } of state.broken) log.warn(problem);
  const [files, file, settled] = await Promise.all([
    forge.code.files(state.base.commit),
    forge.code.readFile(state.base.commit, RULES_PATH),
    settledIds(forge.tracker),
  ]);
  const [{ candidates: documents, ...notes }, declines] = await Promise.all([
    readDocuments(files, input.guides, { model: context.models.judge, log }),
    gatherDeclines(forge.tracker, state.campaigns, log),
  ]);

  const paths = new Set(files.paths);
  const project = { ...input, exists: (path: string) => paths.has(path) };
  const isUnsettled = ({ ids }: Candidate): boolean => ids.some((id) => !settled.has(id));
  // A guide's refused rules keep their places under the cap, or closing one PR would only bring on the runners-up.
  const candidates = [...declines.map(declineCandidate).filter(isUnsettled), ...documents];
  const existing = readRules(file, log);
  for (const rule of existing.filter((each) => !files.paths.some((path) => covers(each, path)))) {
    log.warn(`The rule "${rule.title}" covers no file. Mend its scope in ${RULES_PATH}, or delete it.`);
  }
  const { kept, ...reduction } = reduceCandidates(candidates, project, existing);
  const fresh = kept.filter(isUnsettled);
  const report = { ...reduction, ...notes, candidates: declines.length + documents.length };
  if (fresh.length === 0) return { ...report, rules: [], ...(await retire(context, state)) };

  if (!context.dryRun) await forge.tracker.assertCanCreate("pulls");
  const rules =
    (await alreadyWorded(context, state, fresh)) ??
    (await writeRules(fresh, { project, model: context.models.judge, log }));
  if (context.dryRun) return { ...report, rules, outcome: "dry-run", pull: null };
  return { ...report, rules, ...(await proposeChange(forge, state, rulesChange(file, rules))) };
}

/** The open PR's rules, if they come from just these candidates: a model would word them anew each time, at a price. */
async function alreadyWorded(
  { forge }: StageContext,
  state: State,
  fresh: readonly Candidate[],
): Promise<Rule[] | null> {
  const open = openPullOn(state, RULES_BRANCH);
  const wanted = new Set(fresh.flatMap(({ ids }) => ids));
  const rules = readRules(open && (await forge.code.readFile(open.head, RULES_PATH)), silentLog).filter(
    ({ merged_from }) => merged_from.length > 0 && merged_from.every((id) => wanted.has(id)),
  );
  return new Set(rules.flatMap(({ merged_from }) => merged_from)).size === wanted.size ? rules : null;
}

/** With nothing to propose, an open PR has lost its grounds, as when its declined issue was reopened. */
async function retire({ forge, dryRun }: StageContext, state: State): Promise<Pick<Curation, "outcome" | "pull">> {
  const open = openPullOn(state, RULES_BRANCH);
  if (!open || dryRun || !(await forge.code.isOurs(open.head))) return { outcome: "nothing-new", pull: null };
  await withdraw(forge.tracker, open, "nothing calls for these rules any more.");
  return { outcome: "withdrawn", pull: open };
}
