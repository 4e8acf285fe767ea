import * as z from "zod/mini";
import { defineCheck } from "./define.ts";
import { describeRequests, readRetirements, requests } from "./move/sentences.ts";

export default defineCheck({
  id: "retire",
  description: "Pages are gone with their menu entries, and their addresses and links lead to another page",
  usage: "Retire docs/old.md and redirect it to docs/new.md",
  keywords: /\bretir|\b(?:delete|remove) \S+\.mdx?\b/i,
  options: z.object({ retirements: requests }),
  traits: { fixes: true, onRequest: true },
  phrases: [readRetirements],
  describe: ({ retirements }) =>
    `${describeRequests({ kind: "retire", requests: retirements })}, with links, menus, redirects and translations, in one PR`,
  summarise: (_, { retirements }) => describeRequests({ kind: "retire", requests: retirements }),
  pages: async ({ retirements }, site) =>
    (await import("./move/plan.ts")).scopeOf({ kind: "retire", requests: retirements }, site),
  create: async (context) =>
    (await import("./move/plan.ts")).pageCheckOf({ kind: "retire", requests: context.options.retirements }, context),
  examples: [
    {
      name: "a page that is still there",
      intent: "Delete page.md and redirect it to sails.md",
      page: "# Steam\n",
      files: { "sails.md": "# Sails\n" },
      lines: [1],
    },
    { name: "a page that is gone", intent: "Retire steam.md in favour of page.md", page: "# Sails\n", lines: [] },
  ],
});
