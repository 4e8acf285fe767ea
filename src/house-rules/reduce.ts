import { groupBy } from "../core/collections.ts";
import type { Log } from "../core/log.ts";
import type { Model } from "../model/model.ts";
import type { Candidate } from "./candidate.ts";
import { composeRule, sectionsOf } from "./compose.ts";
import { isWaived } from "./match.ts";
import { isParaphrase, mergeAlike } from "./merge.ts";
import { qualityFault } from "./quality.ts";
import { byStakes, triviality } from "./rank.ts";
import type { Rule } from "./rule.ts";
import { scopeOf } from "./scope.ts";

const MAX_RULES = 80;
/** Guides stop short of the cap, so that a long one leaves room for what maintainers decide later. */
const MAX_RULES_BEFORE_GUIDES_STOP = 60;
const PRE_REDUCE_OVER = 400;

export interface Project {
  exists(path: string): boolean;
  /** The folders that matter most. */
  readonly modules: readonly string[];
  /** What the project is about, for a model. */
  readonly domain: string;
}

export interface Dropped {
  readonly title: string;
  readonly ids: readonly string[];
  readonly reason: string;
}

export interface Reduction {
  /** Each makes a rule that meets the quality bar. The highest stakes come first. */
  readonly kept: readonly Candidate[];
  readonly dropped: readonly Dropped[];
  /** How many topics were reduced on their own first; 0 if the input needed no such step. */
  readonly preReducedTopics: number;
}

const OVER_THE_CAP = "the cap is reached";

/** Chooses what to add to the existing rules, which count towards the cap. It never pads. */
export function reduceCandidates(all: readonly Candidate[], project: Project, existing: readonly Rule[]): Reduction {
  const dropped: Dropped[] = [];
  const sift = (
    candidates: readonly Candidate[],
    fault: (each: Candidate, kept: number) => string | null,
  ): Candidate[] => {
    const kept: Candidate[] = [];
    for (const candidate of candidates) {
      const reason = fault(candidate, kept.length);
      if (reason) dropped.push({ title: candidate.title, ids: candidate.ids, reason });
      else kept.push(candidate);
    }
    return kept;
  };
  const rank = (candidates: readonly Candidate[]): Candidate[] => byStakes(mergeAlike(candidates), project.modules);

  const cited = sift(
    all
      .filter((candidate) => !isRecorded(candidate, existing))
      .map((candidate) => ({ ...candidate, evidence: candidate.evidence.filter(({ path }) => project.exists(path)) })),
    ({ evidence }) => (evidence.length === 0 ? "it cites no file that is in the repository" : null),
  );
  const topics = cited.length > PRE_REDUCE_OVER ? [...groupBy(cited, ({ tags }) => tags[0] ?? "").values()] : [];
  const survivors = topics.length > 0 ? topics.flatMap(mergeAlike) : cited;
  const sound = sift(rank(survivors), (candidate) => triviality(candidate) ?? faultOf(candidate, project));
  const kept = sift(sound, ({ origin }, taken) => {
    const cap = origin === "guide" || origin === "record" ? MAX_RULES_BEFORE_GUIDES_STOP : MAX_RULES;
    return existing.length + taken >= cap ? OVER_THE_CAP : null;
  });
  return { kept, dropped, preReducedTopics: topics.length };
}

/** The rules, in a model's words if there is one and they pass the same checks. */
export async function writeRules(
  kept: readonly Candidate[],
  options: { project: Project; model: Model | null; log: Log },
): Promise<Rule[]> {
  const { project, model, log } = options;
  if (!model || kept.length === 0) return kept.map((candidate) => ruleOf(candidate, project));
  const { refine } = await import("./refine.ts");
  const isSound = (candidate: Candidate): boolean => faultOf(candidate, project) === null;
  const refined = await refine(kept, { model, domain: project.domain, isSound, log });
  return refined.map((candidate) => ruleOf(candidate, project));
}

function ruleOf(candidate: Candidate, { modules }: Project): Rule {
  return composeRule(candidate, scopeOf(candidate, modules));
}

function faultOf(candidate: Candidate, project: Project): string | null {
  return qualityFault(ruleOf(candidate, project), project.exists);
}

/** A rule that a person has reworded still names the candidates that it came from. */
function isRecorded(candidate: Candidate, existing: readonly Rule[]): boolean {
  const { ids, waives, origin } = candidate;
  if (existing.some(({ merged_from }) => merged_from.some((id) => ids.includes(id)))) return true;
  if (origin === "decline") {
    return waives.length > 0 && waives.every((waiver) => isWaived(existing, { path: "", ...waiver }));
  }
  return existing.some((rule) => isParaphrase(candidate, { title: rule.title, decision: sectionsOf(rule).decision }));
}
