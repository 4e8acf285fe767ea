import pLimit from "p-limit";
import { PageError, PassingError } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { clip, count, type Day, oneLine } from "../../core/text.ts";
import { BudgetSpent } from "../../model/errors.ts";
import { type Models, requireModel } from "../../model/models.ts";
import type { PageFacts } from "../../site/page.ts";
import { asData, relevanceInstructions } from "./prompts.ts";
import { askWithSearch } from "./research.ts";

const PAGES_PER_BATCH = 50;

interface Options {
  readonly models: Models;
  readonly intent: string;
  readonly concurrency: number;
  readonly today: Day;
  readonly log: Log;
}

/** The pages that are clearly unrelated to the intent, each with the reason. It only saves calls, so it may fail. */
export async function findUnrelated(pages: readonly PageFacts[], options: Options): Promise<Map<string, string>> {
  const { log } = options;
  // A path alone is too little to rule a page out by.
  const described = options.models.judge ? pages.filter(({ title, summary }) => title || summary) : [];
  const batches = Array.from({ length: Math.ceil(described.length / PAGES_PER_BATCH) }, (_, index) =>
    described.slice(index * PAGES_PER_BATCH, (index + 1) * PAGES_PER_BATCH),
  );
  const failures: { pages: number; message: string }[] = [];
  let done = 0;
  const screened = await pLimit(options.concurrency).map(batches, async (batch) => {
    try {
      return await screen(batch, options);
    } catch (error) {
      if (!(error instanceof PageError || error instanceof PassingError || error instanceof BudgetSpent)) throw error;
      failures.push({ pages: batch.length, message: error.message });
      return [];
    } finally {
      done += batch.length;
      log.progress("Screening pages", done, described.length);
    }
  });
  if (failures[0]) {
    const missed = failures.reduce((sum, failure) => sum + failure.pages, 0);
    log.warn(
      `${count(missed, "page")} could not be screened for relevance, and will be judged. ${failures[0].message}`,
    );
  }
  return new Map(screened.flat());
}

async function screen(batch: readonly PageFacts[], { models, intent, today }: Options): Promise<[string, string][]> {
  const { RELEVANCE } = await import("./schemas.ts");
  const { answer } = await askWithSearch(requireModel(models.judge), models.search, {
    kind: "relevance",
    today,
    instructions: relevanceInstructions(intent),
    prompt: asData("pages", batch.map(entryOf).join("\n")),
    schema: RELEVANCE,
  });
  return batch
    .filter(({ path }) => answer.unrelated.includes(path))
    .map(({ path }) => {
      const reason = oneLine(answer.reasons.find((given) => given.path === path)?.reason ?? "");
      return [path, reason ? `unrelated: ${clip(reason, 100)}` : "unrelated to the intent, by its title and summary"];
    });
}

function entryOf({ path, title, summary }: PageFacts): string {
  return JSON.stringify({ path, title: clip(oneLine(title ?? ""), 200), summary: clip(oneLine(summary ?? ""), 300) });
}
