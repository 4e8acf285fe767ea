import { fingerprint } from "../../core/json.ts";
import { oneLine } from "../../core/text.ts";
import type { Page } from "../../site/page.ts";
import { type Candidate, slugOf } from "../candidate.ts";
import { textOf } from "../json-lines.ts";
import type { Section } from "../outline.ts";

const NOT_IN_FORCE =
  /^\W*(?:proposed|draft|rejected|deprecated|superseded|superceded|obsolete|withdrawn)|supers?c?eded by/i;
const DECISION = /^(?:the )?decision(?: outcome)?:?$/i;
const NUMBERING = /^(?:adr)?[\s#-]*\d+\s*[.:)–—-]?\s+/i;

export function hasDecision(sections: readonly Section[]): boolean {
  return sections.some(({ headings }) => DECISION.test(headings.at(-1) ?? ""));
}

/** Reads Nygard's layout (Context, Decision, Consequences) and MADR's. A record that is not in force gives nothing. */
export function recordCandidates(
  page: Page,
  sections: readonly Section[],
  globOf: (name: string) => string | null,
): Candidate[] {
  const under = (heading: RegExp): Section | undefined =>
    sections.find(({ headings, blocks }) => blocks.length > 0 && heading.test(headings.at(-1) ?? ""));
  const data = page.frontMatter?.data ?? {};
  const stated = sections.flatMap(({ blocks }) => blocks).map(({ text }) => /^status: *(.+)/im.exec(text)?.[1]);
  const status = textOf(data.status) || proseOf(under(/^status:?$/i)) || (stated.find(Boolean) ?? "");
  const decision = under(DECISION);
  const heading = sections.find(({ depth }) => depth === 1)?.headings[0] ?? textOf(data.title);
  const title = heading.replace(NUMBERING, "") || proseOf(decision);
  if (!decision || NOT_IN_FORCE.test(status)) return [];

  const named = [...proseOf(decision).matchAll(/`([^`]+)`/g)].flatMap(([, name = ""]) => globOf(name) ?? []);
  return [
    {
      kind: "DEC",
      origin: "record",
      ids: [`record-${fingerprint(page.path, proseOf(decision))}`],
      title,
      context: proseOf(under(/^context|^problem|^background/i)) || `From ${page.path}.`,
      decision: proseOf(decision),
      why:
        proseOf(under(/^(?:rationale|why|reason)/i) ?? under(/consequences|drivers/i)) || "A decision record says so.",
      evidence: [{ path: page.path, line: decision.blocks[0]?.line ?? 1 }],
      governs: named.length > 0 ? [...new Set(named)] : ["**"],
      tags: ["decision-record", slugOf(title)],
      signature: "",
      confidence: 0.9,
      waives: [],
    },
  ];
}

function proseOf(section: Section | undefined): string {
  const blocks = section?.blocks.filter(({ kind }) => kind !== "code") ?? [];
  return oneLine(blocks.map(({ text }) => text).join(" "));
}
