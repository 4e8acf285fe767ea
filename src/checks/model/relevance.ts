import pLimit from "p-limit";
import { inBatches } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { clip, count, type Day, oneLine } from "../../core/text.ts";
import { TooLong } from "../../model/errors.ts";
import { type Models, requireModel } from "../../model/models.ts";
import type { Page, PageFacts } from "../../site/page.ts";
import { headingsOf } from "../../site/sections.ts";
import type { Site } from "../../site/site.ts";
import { asData, relevanceInstructions } from "./prompts.ts";
import { isNamedBy } from "./required-words.ts";
import { askWithSearch, mayGoOnWithout } from "./research.ts";

const PAGES_PER_BATCH = 50;

/** What the model is told of a page. */
interface Entry {
  readonly path: string;
  readonly title: string;
  readonly about: string;
}

interface Options {
  readonly site: Site;
  readonly models: Models;
  readonly intent: string;
  readonly concurrency: number;
  readonly today: Day;
  readonly log: Log;
}

/** The pages that are clearly unrelated to the intent, each with the reason. It only saves calls, so it may fail. */
export async function findUnrelated(pages: readonly PageFacts[], options: Options): Promise<Map<string, string>> {
  const { log, site, intent } = options;
  const candidates = options.models.judge ? pages.filter((page) => !isNamedBy(intent, page)) : [];
  // A path and a title are too little to rule a page out by.
  const described = candidates.map((page) => entryOf(page, site)).filter(({ about }) => about !== "");
  const batches = inBatches(described, PAGES_PER_BATCH);
  const failures: { pages: number; message: string }[] = [];
  let done = 0;
  const screened = await pLimit(options.concurrency).map(batches, async (batch) => {
    try {
      return await screen(batch, options);
    } catch (error) {
      if (!mayGoOnWithout(error)) throw error;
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

async function screen(batch: readonly Entry[], options: Options): Promise<[string, string][]> {
  const { models, intent, today } = options;
  const { RELEVANCE } = await import("./schemas.ts");
  try {
    const { answer } = await askWithSearch(requireModel(models.judge), models.search, {
      kind: "relevance",
      today,
      instructions: relevanceInstructions(intent),
      prompt: asData("pages", batch.map((entry) => JSON.stringify(entry)).join("\n")),
      schema: RELEVANCE,
    });
    return batch
      .filter(({ path }) => answer.unrelated.includes(path))
      .map(({ path }) => {
        const reason = oneLine(answer.reasons.find((given) => given.path === path)?.reason ?? "");
        return [path, reason ? `unrelated: ${clip(reason, 100)}` : "unrelated to the intent, by its title and summary"];
      });
  } catch (error) {
    if (!(error instanceof TooLong) || batch.length < 2) throw error;
    const half = batch.length >> 1;
    return [...(await screen(batch.slice(0, half), options)), ...(await screen(batch.slice(half), options))];
  }
}

function entryOf({ path, title, summary }: PageFacts, site: Site): Entry {
  const about = summary || (ifReadable(() => outlineOf(site.page(path), title)) ?? "");
  return { path, title: clip(oneLine(title ?? ""), 200), about: clip(oneLine(about), summary ? 300 : 600) };
}

/** The headings other than the title, or the first words of a page that has none. */
function outlineOf(page: Page, title: string | null): string {
  const headings = Array.from(headingsOf(page), ({ text }) => text.trim()).filter((heading) => heading !== title);
  return headings.join("; ") || page.text.slice(page.bodyStart, page.bodyStart + 300).replace(/^\s*# .*/, "");
}
