import * as z from "zod/mini";
import { unique } from "../core/collections.ts";
import { someOf } from "../core/text.ts";
import { defineCheck } from "./define.ts";

/** A tag such as 2 or an id of digits alone arrives as a number. */
const text = z.optional(z.pipe(z.union([z.string().check(z.minLength(1)), z.number()]), z.transform(String)));
const options = z.object({ code: text, since: text, doubtful: z._default(z.boolean(), false) });

const GONE = "(?:removed|deleted|renamed|missing|dead|nonexistent|non-existent)";
const CODE = "(?:code|apis?|symbols|identifiers|functions)";

export default defineCheck({
  id: "code-references",
  description: "No page names a function, option, flag, script or file that the code has lost",
  usage: "Find references to removed code",
  keywords: /\b(code|apis?|symbols|identifiers|functions)\b/i,
  options,
  traits: { fixes: true, history: true },
  phrases: [
    `(?:(?:stale|outdated) )?(?:references to|mentions of) (?:${GONE}(?: (?:or|and) ${GONE})? ${CODE}|${CODE} that (?:no longer exists?|(?:was|were|has been|have been) ${GONE}))`,
    "(?:stale|outdated|broken|dead) code references",
  ],
  describe: ({ code, since }, wantsFixes) =>
    `${wantsFixes ? "Fix" : "Report"} references to code that was removed${code ? ` from ${code}` : ""}${since ? ` since ${since}` : ""}`,
  create: async (context) => (await import("./code-references/find.ts")).referenceFinder(context),
  summarise: (findings) =>
    `Names code that is gone: ${someOf(unique(findings.flatMap(({ cause }) => cause ?? [])), 3)}`,
  // An example has no history, so the tests of this check make repositories instead.
  examples: [],
});
