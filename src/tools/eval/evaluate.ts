import pLimit from "p-limit";
import { Interrupted, PassingError } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { count, type Day } from "../../core/text.ts";
import type { Models } from "../../model/models.ts";
import type { Site } from "../../site/site.ts";
import type { Case } from "./cases.ts";
import { type Trial, tryCase } from "./trial.ts";

interface Options {
  readonly models: Models;
  readonly site: Site;
  readonly fixes: boolean;
  readonly concurrency: number;
  readonly today: Day;
  readonly log: Log;
}

/** Runs cases through the judge and the fixer that campaigns use. One that an outage or a budget stops is left out. */
export async function evaluate(cases: readonly Case[], options: Options): Promise<Trial[]> {
  const { site, today, log } = options;
  // The labels say what can be known from the page, and the web differs from day to day.
  const models = { ...options.models, search: null };
  const stops: string[] = [];
  let done = 0;
  const trials = await pLimit(options.concurrency).map(cases, async (known) => {
    try {
      const brief = { models, site, intent: known.intent, issuePreferences: "", rules: [], today, log };
      return [await tryCase(known, brief, options.fixes)];
    } catch (error) {
      if (!(error instanceof Interrupted || error instanceof PassingError)) throw error;
      stops.push(error.message);
      return [];
    } finally {
      log.progress("Trying cases", ++done, cases.length);
    }
  });
  if (stops.length > 0) log.warn(`The score leaves out ${count(stops.length, "case")}. ${stops[0]}`);
  return trials.flat();
}
