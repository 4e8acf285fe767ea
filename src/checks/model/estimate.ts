import { UnreadablePage } from "../../core/errors.ts";
import { tokensIn } from "../../model/meter.ts";
import type { Site } from "../../site/site.ts";
import { PART_CHARACTERS, rangesOf } from "./parts.ts";
import { judgeInstructions } from "./prompts.ts";

/** The schema, the tags, the date and the note on search. */
const FRAME_TOKENS = 230;
/** Between a clean verdict and one with a few findings. A model that reasons uses more. */
const ANSWER_TOKENS = 150;

interface Estimate {
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
}

/** What judging these pages once would use, with nothing cached. Searches, house rules and fixes come on top. */
export function estimateCost(site: Site, paths: readonly string[], intent: string): Estimate {
  let [calls, pageTokens] = [0, 0];
  for (const path of paths) {
    try {
      const page = site.page(path);
      calls += rangesOf(page, PART_CHARACTERS).length;
      pageTokens += tokensIn(page.text);
    } catch (error) {
      // It will never be sent, and the judge says so when it gets there.
      if (!(error instanceof UnreadablePage)) throw error;
    }
  }
  const tokensPerCall = tokensIn(judgeInstructions(intent, "")) + FRAME_TOKENS;
  return { calls, inputTokens: pageTokens + calls * tokensPerCall, outputTokens: calls * ANSWER_TOKENS };
}
