// Repairs a broken link, if there is evidence for one target and the new link is seen to work.
import type { Edit } from "../../page.ts";
import { MARKDOWN } from "../address.ts";
import { isThemeFragment } from "../generated-ids.ts";
import type { LinkGraph } from "../graph.ts";
import { type AnchorEvidence, findAnchor } from "./find-anchor.ts";
import { findTarget, isAllowedTarget, type TargetEvidence } from "./find-target.ts";
import type { RepairRequest } from "./request.ts";

export interface Repair {
  readonly edit: Edit;
  readonly evidence: readonly (TargetEvidence | AnchorEvidence)[];
}

/** A guessed target must be seen to have it. For one with evidence, it is enough that it may. */
async function hasAnchor(graph: LinkGraph, target: string, fragment: string, isGuess: boolean): Promise<boolean> {
  if (fragment === "" || !MARKDOWN.test(target) || isThemeFragment(fragment)) return true;
  const anchors = await graph.anchorsOf(target);
  return anchors.has(fragment) || (!isGuess && (!anchors.complete || anchors.mayHave(fragment)));
}

/** Points a link at a page, and mends its anchor too if that page lacks it. */
async function pointAt(target: string, evidence: TargetEvidence, request: RepairRequest): Promise<Repair | null> {
  const { graph, page, link } = request;
  const fragment = (evidence === "redirect" && link.redirect?.fragment) || link.fragment;
  const isAlive = await hasAnchor(graph, target, fragment, evidence === "name");
  const anchor = isAlive ? undefined : await findAnchor(target, fragment, request);
  if (!isAlive && !anchor) return null;
  const id = anchor?.id ?? fragment;
  const to = { target: anchor?.page ?? target, fragment: id === link.fragment ? undefined : id };
  const edit = graph.rewrite(page.path, page.text, link, { ...to, mustBeSound: evidence === "name" });
  const isChange = edit !== null && edit.text !== page.text.slice(edit.start, edit.end);
  return isChange ? { edit, evidence: anchor ? [evidence, anchor.evidence] : [evidence] } : null;
}

export async function repairLink(request: RepairRequest): Promise<Repair | null> {
  const { graph, page, link } = request;
  if (link.status === "redirected") {
    const { target } = link;
    const isFit = target !== null && !link.redirect?.isTemporary && isAllowedTarget(target, request);
    return isFit ? pointAt(target, "redirect", request) : null;
  }
  if (link.target === null) {
    const found = findTarget(request);
    return found ? pointAt(found.target, found.evidence, request) : null;
  }
  const anchor = await findAnchor(link.target, link.fragment, request);
  if (!anchor) return null;
  const edit = graph.rewrite(page.path, page.text, link, { target: anchor.page, fragment: anchor.id });
  return edit && { edit, evidence: [anchor.evidence] };
}
