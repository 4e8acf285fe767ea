// What is worth auditing next, and why, most pressing first.

import { type Area, areaName } from "../../campaign/coverage/areas.ts";
import { count, formatNumber } from "../../core/text.ts";
import { type Coverage, type Covered, readButUnaudited } from "./coverage.ts";
import { isAudited, type PageCoverage } from "./pages.ts";
import { areaScopes, listScopes, topicScopes, type Wanted } from "./scopes.ts";
import type { Topic } from "./topics.ts";

export interface Target extends Wanted {
  readonly subject: string;
  readonly reason: string;
  readonly pages: readonly PageCoverage[];
  /** The campaign whose intent should be checked again. */
  readonly repeats?: string;
}

/** More paths than this make a command that nobody can read. */
const LONGEST_LIST = 10;

/** One of each kind is moved up, so that a site with many bare folders still hears of its topics and its old audits. */
export function targetsOf(coverage: Coverage): Target[] {
  const reads = new Map(coverage.reading?.pages.map(({ path, reads }) => [path, reads]));
  const searches = new Map(coverage.reading?.searches.matches.map(({ name, searches }) => [name, searches]));
  const readsOf = ({ members }: Covered<object>): number =>
    members.reduce((total, page) => total + (isAudited(page) ? 0 : (reads.get(page.path) ?? 0)), 0);
  const areas = ranked(coverage.areas, readsOf).map((area) => areaTarget(area, coverage));
  const topics = ranked(coverage.topics, (topic) => readsOf(topic) + (searches.get(topic.name) ?? 0))
    .filter(({ status }) => status === "gap" || status === "thin")
    .map(topicTarget);
  const repeats = coverage.areas
    .map((area) => repeatTarget(area, coverage))
    .filter(({ pages }) => pages.length > 0)
    .sort((a, b) => b.pages.filter(isDue).length - a.pages.filter(isDue).length);
  const leaders = [...readTargets(coverage), ...areas.slice(0, 3), ...repeats.slice(0, 1), ...topics.slice(0, 1)];
  return [...new Set([...leaders, ...areas, ...repeats, ...topics])];
}

/** For a site with few gaps: checks that may never have been run on all of it. */
export function wholeSite({ originals, copies }: Coverage): Target {
  return {
    subject: "the whole site",
    reason: "no campaign has run this check on every page",
    pages: originals.members,
    scopes: areaScopes({ folder: "", loose: false, paths: originals.paths }, copies.keys()),
  };
}

function ranked<Group extends Covered<object>>(groups: readonly Group[], demand: (group: Group) => number): Group[] {
  return groups
    .filter(({ pages, audited, findings }) => audited < pages || findings > 0)
    .map((group) => ({
      group,
      demand: demand(group),
      bare: Number(group.status === "gap" || group.status === "thin"),
      // Pages that a running campaign will reach are less pressing.
      isQueued: Number(group.members.every((page) => page.queuedIn.length > 0)),
      neglected: group.members.filter((page) => !isAudited(page) && page.queuedIn.length === 0).length,
    }))
    .sort(
      (a, b) =>
        b.demand - a.demand ||
        a.isQueued - b.isQueued ||
        Math.sign(b.group.findings) - Math.sign(a.group.findings) ||
        b.bare - a.bare ||
        b.group.findings - a.group.findings ||
        b.neglected - a.neglected,
    )
    .map(({ group }) => group);
}

function readTargets(coverage: Coverage): Target[] {
  const pages = readButUnaudited(coverage).slice(0, LONGEST_LIST);
  if (pages.length === 0) return [];
  const reads = pages.reduce((total, page) => total + page.reads, 0);
  const reason = `agents read ${count(pages.length, "page")} ${count(reads, "time")} that no campaign has audited`;
  return [{ subject: "the most read pages", reason, pages, scopes: listScopes(pages.map(({ path }) => path)) }];
}

function shortfall({ pages, audited, members }: Covered<object>): string {
  if (audited === pages) return `${count(pages, "page")} audited before`;
  const queued = members.filter((page) => !isAudited(page) && page.queuedIn.length > 0).length;
  const share = audited === 0 ? count(pages, "page") : `${formatNumber(pages - audited)} of ${count(pages, "page")}`;
  return `${share} never audited${queued > 0 ? `, of which ${formatNumber(queued)} queued in a running campaign` : ""}`;
}

function areaSubject(area: Area): string {
  if (area.folder !== "") return areaName(area);
  return area.loose ? "the top-level pages" : "the whole site";
}

function areaTarget(area: Covered<Area>, { copies }: Coverage): Target {
  return {
    subject: areaSubject(area),
    reason: shortfall(area),
    pages: area.members,
    scopes: areaScopes(area, copies.keys()),
  };
}

function topicTarget(topic: Covered<Topic>): Target {
  const subject = `${topic.kind === "dictionary" ? "topic" : topic.kind} ${topic.name}`;
  return { subject, reason: shortfall(topic), pages: topic.members, scopes: topicScopes(topic), loosely: true };
}

function isDue({ stale, changed }: PageCoverage): boolean {
  return stale || changed !== null;
}

function repeatTarget(area: Covered<Area>, { staleAfterDays, copies }: Coverage): Target {
  const due = area.members.filter(isDue);
  const isFew = due.length <= LONGEST_LIST && due.length < area.pages;
  const reasons = [
    area.stale > 0 && `${count(area.stale, "page")} last audited over ${count(staleAfterDays, "day")} ago`,
    area.changed > 0 && `${count(area.changed, "page")} changed since the last audit`,
  ];
  return {
    subject: `${areaSubject(area)}, again`,
    reason: reasons.filter(Boolean).join(", and "),
    pages: isFew ? due : area.members,
    scopes: isFew ? listScopes(due.map(({ path }) => path)) : areaScopes(area, copies.keys()),
    repeats: due[0]?.auditedBy.at(-1),
  };
}
