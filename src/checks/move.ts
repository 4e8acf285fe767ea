import * as z from "zod/mini";
import { defineCheck } from "./define.ts";
import { describeRequests, readMoves, requests } from "./move/sentences.ts";

export default defineCheck({
  id: "move",
  description: "Pages and folders are at their new paths, and their links, menus, redirects and translations follow",
  usage: "Move docs/old to docs/new",
  keywords: /\b(?:mov(?:e|ing)|relocat)/i,
  options: z.object({ moves: requests }),
  traits: { fixes: true, onRequest: true },
  phrases: [readMoves],
  describe: ({ moves }) =>
    `${describeRequests({ kind: "move", requests: moves })}, with links, menus, redirects and translations, in one PR`,
  summarise: (_, { moves }) => describeRequests({ kind: "move", requests: moves }),
  pages: async ({ moves }, site) => (await import("./move/plan.ts")).scopeOf({ kind: "move", requests: moves }, site),
  create: async (context) =>
    (await import("./move/plan.ts")).pageCheckOf({ kind: "move", requests: context.options.moves }, context),
  examples: [
    { name: "a page that is still to be moved", intent: "Move page.md into guides/", page: "# Knots\n", lines: [1] },
    { name: "a move that has been made", intent: "Rename old.md to page.md", page: "# Knots\n", lines: [] },
  ],
});
