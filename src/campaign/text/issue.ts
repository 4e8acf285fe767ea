import type { Finding, Verdict } from "../../checks/finding.ts";
import { unique } from "../../core/collections.ts";
import { escapeCode, escapeText } from "../../core/escape.ts";
import { fingerprint } from "../../core/json.ts";
import { clip } from "../../core/text.ts";
import type { NewItem } from "../../forge/forge.ts";
import { isTeam } from "../../site/owners.ts";
import type { Page } from "../../site/page.ts";
import { markedBody } from "../marker.ts";
import { NEEDS_HUMAN_LABEL } from "../names.ts";
import type { Campaign } from "../state.ts";
import { describeFindings, describeSuggestions } from "./findings.ts";
import { blocks, pathEnd, section, titled } from "./markdown.ts";
import { storeInBrief, storeWhole } from "./stored-findings.ts";
import { inTemplate, type Template } from "./template.ts";

const TITLE_PREFIX = "🦅 ContentHawk - Content Audit: ";
const MAX_ASSIGNEES = 10;

export interface Audited {
  readonly campaign: Campaign;
  readonly page: Page;
  /** The page's path in the snapshot. */
  readonly listedAs: string;
  /** Logins and teams that own the page, if the campaign assigns its issues to them. */
  readonly owners?: readonly string[];
  readonly runId: string;
  readonly template: Template | null;
  permalink(line: number): string | null;
}

export function auditIssue(audited: Audited, { summary, findings }: Verdict): NewItem {
  return issueAbout(
    audited,
    summary,
    findings,
    describeFindings(findings, audited.permalink),
    describeSuggestions(findings),
  );
}

/** For a page that got no verdict, run after run. */
export function unjudgedIssue(audited: Audited, attempts: number, reason: string): NewItem {
  const issue = issueAbout(
    audited,
    "Needs a person to look",
    [],
    `ContentHawk could not judge this page in ${attempts} runs. The last failure: ${escapeText(clip(reason, 1_000))}`,
    "- Check the page against the campaign's intent, then mend it or close this issue.",
  );
  return { ...issue, labels: [...issue.labels, NEEDS_HUMAN_LABEL] };
}

function issueAbout(
  audited: Audited,
  summary: string,
  findings: readonly Finding[],
  finding: string,
  suggestions: string,
): NewItem {
  const { campaign, page, listedAs, runId, template, owners = [] } = audited;
  const { label, fields, repository, working } = campaign;
  const teams = owners.filter(isTeam).slice(0, MAX_ASSIGNEES);
  const sections = blocks(
    section("File", escapeCode(page.path)),
    section("Finding", finding),
    section("Suggestions", suggestions),
  );
  const footer = blocks(
    "---",
    `Campaign ${escapeCode(label)}: ${escapeText(clip(fields.intent ?? "", 500))}`,
    // A team cannot be assigned, only mentioned.
    teams.length > 0 && `Owned by ${teams.map((team) => `@${team}`).join(", ")}`,
    "If the page is right as it is, say why and close this as not planned.",
    `contenthawk-run-id: ${runId}`,
  );
  const text = blocks(inTemplate(template, sections), footer);
  const marker = {
    kind: "audit",
    label,
    path: page.path,
    listedAs: listedAs === page.path ? undefined : listedAs,
    page: fingerprint(page.text),
    commit: repository.base.commit,
    // A check finds its own again for nothing.
    ...(working.task.kind === "check" ? storeInBrief(findings) : storeWhole(findings, text)),
  } as const;
  return {
    title: titled(TITLE_PREFIX, `${clip(summary, 80)} (${pathEnd(page.path, 80)})`),
    body: markedBody(marker, text),
    labels: [label, ...(template?.labels ?? [])],
    assignees: unique([...working.assignees, ...owners.filter((owner) => !isTeam(owner))]).slice(0, MAX_ASSIGNEES),
  };
}
