import * as z from "zod/mini";
import { defineCheck } from "../../src/checks/define.ts";
import type { Change } from "../../src/site/changes.ts";
import { pageIn } from "./facts.ts";
import { FAULTS } from "./site.ts";

const { fault, mended } = FAULTS.logos;

/** What the fixes of `logoCheck` change, besides pages. */
export function logoFiles(pageCount: number): Record<string, string | Buffer> {
  const images = Array.from({ length: pageCount }, (_, id) => [`images/${id}.png`, Buffer.from([0xff, 0, id])]);
  return { "menus/0.txt": "First menu\n", "menus/1.txt": "Second menu\n", ...Object.fromEntries(images) };
}

/** Each fix edits its page, renames a binary file, and edits either a menu that it shares or another page. */
export const logoCheck = defineCheck({
  id: "logos",
  description: "No page shows the old logo",
  options: z.object({}),
  traits: { fixes: true },
  phrases: ["old logos"],
  examples: [],
  create:
    ({ site }) =>
    ({ path, text }) => {
      const [id, start] = [pageIn(path), text.indexOf(fault)];
      if (start < 0) return [];
      const neighbour = site.files.paths.find((other) => id % 3 === 1 && pageIn(other) === id - 1);
      const shared = neighbour ?? `menus/${id % 2}.txt`;
      const end = site.files.read(shared).length;
      const changes: Change[] = [{ kind: "edit", path: shared, edits: [{ start: end, end, text: `See ${id}.\n` }] }];
      if (site.has(`images/${id}.png`))
        changes.push({ kind: "rename", path: `images/${id}.png`, to: `logos/${id}.png` });
      return [{ problem: "The logo is old.", start, end: start + fault.length, replacement: mended, changes }];
    },
});
