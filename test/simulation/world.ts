import { CONFIG_PATH } from "../../src/config/config.ts";
import type { DetectiveInput } from "../../src/stages/detective.ts";
import { MemoryRepository } from "../support/memory-forge/repository.ts";
import type { Quirk } from "../support/toy-site.ts";
import { logoFiles } from "./logo-check.ts";
import { Random } from "./random.ts";
import { FAULTS, pageWith, type Topic } from "./site.ts";

export const FOLDERS = ["docs/guide", "docs/api"];
export const ONE_OPEN_PR = "1 issue per PR, at most 1 open PR at a time";
export const SENTENCES = {
  "Search Scope": ["", "", ...FOLDERS],
  "Processing Priority": ["", "oldest first", "newest first"],
  "Issue Preferences": ["", "", "1 issue per run", "2 issues per run"],
  "PR Preferences": ["", "", "1 issue per PR", "2 issues per PR", "group by folder", "report only", ONE_OPEN_PR],
};

/** A check that did not hold. */
class Violation extends Error {
  name = "Violation";
}

/** One seed's repository, and what the checks remember of its history. */
export class World {
  readonly random: Random;
  readonly repository: MemoryRepository;
  readonly kind: "github" | "local";
  /** By label, which is also the topic. */
  readonly campaigns = new Map<Topic, DetectiveInput>();
  readonly trace: string[] = [];
  /** How often each fault and each act took place. */
  readonly counts: Record<string, number> = {};

  /** `label:page` or `label:*`, where a person's act is reason enough for a page to end unmended or unlisted. */
  readonly excuses = new Set<string>();
  /** `label:page`, for each row that a person removed. */
  readonly unlisted = new Set<string>();
  /** When a person last closed each PR that is still closed. */
  readonly refusals = new Map<number, number>();
  /** Whether two runs, or a run and a person, have ever been at work at once. */
  raced = false;
  lastWriteAt = 0;
  dashboardChangedAt?: number;

  constructor(seed: number) {
    const random = new Random(seed);
    const topics = Object.keys(FAULTS) as Topic[];
    const pages = Array.from({ length: 2 + random.below(5) }, (_, id) => {
      const quirk = random.chance(0.15) ? random.pick<Quirk>(["Doubtful", "Delicate", "Baffling"]) : undefined;
      const faults = topics.filter((topic) => random.chance(topic === "placeholders" ? 0.4 : 0.75));
      return [`${FOLDERS[id % 2]}/p${id}.md`, pageWith(id, faults, quirk)];
    });
    const config = {
      waitForJudgePr: random.chance(0.3),
      maxOpenIssues: random.pick([1, 2, 3, 30, 30]),
      issuesPerPr: random.pick([1, 2, 5]),
      prsPerRun: random.pick([1, 2, 5]),
      concurrency: random.pick([1, 2, 8]),
      dashboard: random.chance(0.3),
    };
    const settings = random.chance(0.6) ? JSON.stringify(config) : null;

    this.random = random;
    this.kind = random.chance(0.8) ? "github" : "local";
    this.repository = new MemoryRepository(
      { ...Object.fromEntries(pages), ...logoFiles(pages.length), [CONFIG_PATH]: settings },
      "trunk",
    );
    for (let left = random.pick([1, 1, 2, 2, 3]); left > 0; left--) {
      const label = random.pick<Topic>([
        "rename",
        "rename",
        "modernise",
        "modernise",
        "logos",
        "logos",
        "placeholders",
      ]);
      const [scope, priority, issuePreferences, prPreferences] = Object.values(SENTENCES).map((all) =>
        random.pick(all),
      );
      const { intent } = FAULTS[label];
      this.campaigns.set(label, { label, intent, scope, priority, issuePreferences, prPreferences });
    }
    this.trace.push(`${this.kind} ${settings} ${JSON.stringify([...this.campaigns.values()])}`);
  }

  note(event: string, detail: unknown = ""): void {
    this.counts[event] = (this.counts[event] ?? 0) + 1;
    this.trace.push(`${event} ${detail}`);
  }

  excuse(label: string, page: number | "*"): void {
    this.excuses.add(`${label}:${page}`);
  }

  isExcused(label: string, page: number): boolean {
    return this.excuses.has(`${label}:${page}`) || this.excuses.has(`${label}:*`);
  }
}

export function insist(holds: unknown, check: string, detail: unknown = ""): asserts holds {
  if (!holds) throw new Violation(`${check}: ${detail}`);
}
