import { clip, count } from "../../base/text.ts";
import type { Check } from "./check.ts";
import { examples } from "./replace/examples.ts";
import { type Pair, type ReplaceSpec, recogniseReplace, type Target } from "./replace/intent.ts";

const PLACES: Readonly<Record<Target, string>> = {
  prose: "in prose, titles and descriptions",
  code: "in code",
  links: "in the addresses of links",
  everywhere: "everywhere, code and addresses included",
};

function changeOf({ from, to }: Pair): string {
  return `"${from}" with "${to}"`;
}

export const replaceCheck: Check<ReplaceSpec> = {
  kind: "replace",
  fixes: true,
  examples,
  recognise: recogniseReplace,
  describe({ pairs, targets }) {
    const places = targets.map((target) => PLACES[target]).join(" and ");
    return `Replace ${pairs.map(changeOf).join(" and ")} ${places} (whole words, in this letter case)`;
  },
  finder: async (spec) => (await import("./replace/find.ts")).replaceFinder(spec),
  summarise({ pairs }, findings) {
    const found = pairs
      .map(changeOf)
      .filter((change) => findings.some(({ suggestion }) => suggestion.includes(change)));
    const others = found.length > 1 ? ` and ${count(found.length - 1, "more term")}` : "";
    return `Replace ${clip(found[0] ?? "terms", 100)}${others} on ${count(findings.length, "line")}`;
  },
};
