// The words of a finding about a link.
import { applyEdits } from "../../site/edits.ts";
import type { ResolvedLink } from "../../site/links/graph.ts";
import type { Repair } from "../../site/links/repairs/repair.ts";
import type { NearMiss } from "../../site/links/resolution.ts";
import type { Page } from "../../site/page.ts";
import type { Problem } from "../define.ts";

const EVIDENCE: Record<Repair["evidence"][number], string> = {
  case: "The name differs in letter case, which most servers do not forgive.",
  address: "The file exists, but the site serves it at another address.",
  redirect: "The site's redirects show where the page went.",
  rename: "Git shows that a rename broke it.",
  name: "One other file has that name.",
  style: "A heading has the same words, but its id is written differently.",
  reworded: "Git shows that the heading was reworded.",
  moved: "Git shows that the section moved to another page.",
  translation: "That is the heading's id in the page that this one was translated from.",
  text: "The link's text names one heading.",
  near: "One heading's id is nearly the same.",
};

const FAULTS: Record<NearMiss["fault"], string> = {
  case: "is served under a name in another letter case",
  ending: "is served at an address with another ending",
  base: "is served under the site's base path, which the link leaves out",
  unpublished: "is not published: it is a draft, or the site does not list it",
  unserved: "is not served at that address",
};

/** The link's address once a repair is made. */
export function repairedAddress({ text }: Page, { link }: ResolvedLink, { edit }: Repair): string {
  const within = { ...edit, start: edit.start - link.start, end: edit.end - link.start };
  return applyEdits(text.slice(link.start, Math.max(link.end, edit.end)), [within]);
}

function fault(
  page: Page,
  { target, fragment, missing }: ResolvedLink,
  quote: string,
): Pick<Problem, "problem" | "suggestion" | "cause"> {
  if (target !== null) {
    return {
      problem: `${target === page.path ? "This page" : `\`${target}\``} has no heading or anchor \`#${fragment}\`.`,
      suggestion: "Link to a heading that exists, or drop the anchor.",
      cause: `${target}#${fragment} is missing`,
    };
  }
  const problem = `The link to \`${quote}\` leads to no file or page.`;
  if (missing?.near) {
    const { file, fault } = missing.near;
    return {
      problem: `${problem} \`${file}\` ${FAULTS[fault]}.`,
      suggestion:
        fault === "unpublished" ? "Publish the page, or remove the link." : "Link to the address that the site serves.",
      cause: fault === "unpublished" ? `${file} is not published` : `The target ${FAULTS[fault]}`,
    };
  }
  const [route] = missing?.routes ?? [];
  const wanted = missing?.former ?? (route === undefined ? missing?.places[0] : `/${route}`) ?? quote;
  return { problem, suggestion: "Correct the link, restore its target, or remove it.", cause: `${wanted} is missing` };
}

export function explain(page: Page, link: ResolvedLink, repair: Repair | null): Problem {
  const { start, end } = link.link;
  const quote = page.text.slice(start, end);
  const found = { start, end, quote, ...fault(page, link, quote) };
  if (repair === null) return found;
  // A near miss has already said why.
  const reasons = repair.evidence.slice(link.missing?.near ? 1 : 0).map((each) => EVIDENCE[each]);
  return {
    ...found,
    problem: [found.problem, ...reasons].join(" "),
    suggestion: `Link to \`${repairedAddress(page, link, repair)}\`.`,
    edits: [repair.edit],
  };
}
