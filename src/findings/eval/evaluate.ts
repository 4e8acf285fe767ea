import pLimit from "p-limit";
import { Interrupted, PassingError } from "../../base/errors.ts";
import type { Log } from "../../base/log.ts";
import { count, type Day } from "../../base/text.ts";
import type { Site } from "../../content/site.ts";
import type { Assistants } from "../model/assistants.ts";
import type { Case } from "./cases.ts";
import { type Trial, tryCase } from "./trial.ts";

interface Options {
  readonly assistants: Assistants;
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
  const assistants = { ...options.assistants, search: null };
  const stops: string[] = [];
  let done = 0;
  const trials = await pLimit(options.concurrency).map(cases, async (known) => {
    try {
      const brief = { assistants, site, intent: known.intent, issuePreferences: "", rules: [], today, log };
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
