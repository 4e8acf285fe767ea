import * as z from "zod/mini";
import { count } from "../core/text.ts";
import { defineCheck } from "./define.ts";
import { listOf, text } from "./options.ts";
import { ALL, ANYWHERE, readIntent } from "./phrasing.ts";

const FAULTY = "(?:(?:broken|dead|moved|redirected|outdated)(?:,? (?:and|or) |, | )){0,3}";
const LINKS =
  "(?:(?:external|outbound|outgoing|outside|off-?site) (?:(?:broken|dead) )?(?:links?|urls)|" +
  "links to (?:other|external|outside|third-party) (?:web ?)?sites)";
const EXTERNAL_LINKS = `${FAULTY}${LINKS}(?: (?:that|which) (?:are (?:broken|dead)|have moved|(?:do not|don't|no longer) work))?`;

function readOtherVerbs(intent: string): { reportOnly: boolean } | null {
  const { verb } =
    readIntent(intent, [`(?<verb>update|validate|verify|test) ${ALL}${EXTERNAL_LINKS}${ANYWHERE}`], /link|url/i) ?? {};
  return verb ? { reportOnly: verb.toLowerCase() !== "update" } : null;
}

export default defineCheck({
  id: "external-links",
  description: "Links to other sites are alive, and have not moved",
  usage: "Fix external links",
  keywords: /\b(external|outbound|outgoing|outside|off-?site|third-party|other (?:web ?)?sites|link ?rot)\b/i,
  options: z.object({
    allowHosts: z._default(listOf(text()), []),
    ignore: z._default(listOf(text()), []),
  }),
  traits: { fixes: true, concurrent: true, costly: true },
  phrases: [`${EXTERNAL_LINKS}|link ?rot`, readOtherVerbs],
  describe: (_, wantsFixes) =>
    wantsFixes
      ? "Fix external links that have moved, and report dead ones"
      : "Report external links that are dead or have moved",
  create: async (context) => (await import("./external-links/check-links.ts")).checkExternalLinks(context),
  summarise(findings) {
    const dead = findings.filter(({ severity }) => severity === "warning").length;
    const moved = findings.length - dead;
    const parts = [dead > 0 && count(dead, "dead link"), moved > 0 && count(moved, "moved link")];
    return `${parts.filter(Boolean).join(" and ")} to other sites`;
  },
  // Examples run with no network, so they can show only what is never asked.
  examples: [
    {
      name: "code, placeholders and example domains are not asked",
      intent: "Fix external links",
      page: "`https://shop.example/a` [b](https://{region}.shop.example/b) <https://shop.example/c>\n",
      lines: [],
    },
  ],
});
