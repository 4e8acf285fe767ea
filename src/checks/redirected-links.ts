import * as z from "zod/mini";
import { count } from "../core/text.ts";
import { defineCheck } from "./define.ts";
import { ALL, ANYWHERE, readIntent } from "./phrasing.ts";

const LINKS =
  "(?:(?:internal )?redirect(?:ed|ing)(?: internal)? links|(?:internal )?links (?:that|which) (?:redirect|are redirected|(?:go through|rely on|point (?:to|at)) (?:a )?redirects?)|links to (?:redirects|redirected pages))";

export default defineCheck({
  id: "redirected-links",
  description: "Links within the site lead straight to their page, not through a redirect",
  usage: "Update redirected links",
  keywords: /\b(redirect(?:s|ed|ing)?)\b/i,
  options: z.object({}),
  traits: { fixes: true },
  phrases: [
    LINKS,
    (intent) =>
      readIntent(intent, [`(?:update|rewrite|resolve|replace) ${ALL}${LINKS}${ANYWHERE}`], /redirect/i) && {
        reportOnly: false,
      },
  ],
  describe: (_, wantsFixes) =>
    `${wantsFixes ? "Update" : "Report"} links that work only through one of the site's redirects`,
  create: async (context) => (await import("./redirected-links/find.ts")).redirectedLinkFinder(context),
  summarise: (findings) => count(findings.length, "redirected link"),
  examples: [
    {
      name: "a link follows a chain of redirects to its page, through a wildcard too",
      intent: "Update redirected links",
      page: "[Knots](/old/knots#bowline)\n",
      files: { _redirects: "/old/* /guides/:splat 301\n/guides/knots /guides/rope\n", "guides/rope.md": "# Bowline\n" },
      lines: [1],
      fixed: "[Knots](/guides/rope#bowline)\n",
    },
    {
      name: "a temporary redirect, and one to another site, are meant to be linked to",
      intent: "Update redirected links",
      page: "[News](/latest) [Chat](/chat)\n",
      files: { _redirects: "/latest /news/june 302\n/chat https://chat.example.org\n", "news/june.md": "" },
      lines: [],
    },
    {
      name: "a link is reported but left alone if the new page lacks its anchor",
      intent: "Update redirected links",
      page: "[Knots](/old#bowline)\n",
      files: { _redirects: "/old /rope\n", "rope.md": "# Splices\n" },
      lines: [1],
    },
  ],
});
