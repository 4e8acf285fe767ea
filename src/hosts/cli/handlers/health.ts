import { folderHealth } from "../../../api/health.ts";
import { clip, count, formatNumber, oneLine, shellWord } from "../../../core/text.ts";
import { type CheckHealth, type Health, totalsOf } from "../../../tools/health/health.ts";
import { columns, indented } from "../columns.ts";
import type { Output, Shell } from "../command.ts";

const FOLDERS_SHOWN = 4;
const REASONS_SHOWN = 2;
const LINE_LENGTH = 116;

export async function healthCommand(flags: { C?: string }, shell: Shell): Promise<Output> {
  const health = await folderHealth(shell);
  const checks = health.checks.map(({ byPage: _, ...check }) => check);
  return { json: { ...health, ...totalsOf(health), checks }, text: healthText(health, flags.C) };
}

function healthText(health: Health, directory: string | undefined): string {
  const { pages, checks, folders } = health;
  const failing = checks.filter(({ findings }) => findings > 0);
  const isWholeSite = ({ what, count }: CheckHealth["notChecked"][number]): boolean =>
    /^pages /.test(what) && count * 2 > pages;
  const passing = checks.filter(
    ({ findings, skipped, notChecked }) => findings === 0 && !skipped && !notChecked.some(isWholeSite),
  );
  const command = ({ intent }: CheckHealth): string =>
    `contenthawk preview ${directory ? `-C ${shellWord(directory)} ` : ""}--intent ${shellWord(intent)}`;
  const rows = failing.map((check) => [check.id, check.findings, check.pages, check.fixable, command(check)]);
  const folderRows = folders
    .slice(0, FOLDERS_SHOWN)
    .map(({ path, findings, affected, pages }) => [
      path === "*" ? "(top level)" : path,
      `${count(findings, "finding")} on ${formatNumber(affected)} of ${count(pages, "page")}`,
    ]);

  return [
    headline(health),
    failing.length > 0 && columns([["Check", "Findings", "Pages", "Fixable", "To see them"], ...rows]).join("\n"),
    passing.length > 0 && `Nothing found by: ${passing.map(({ id }) => id).join(", ")}.`,
    pages > 1 && folders.length > 1 && indented("Worst folders", columns(folderRows)),
    indented("Examples", failing.flatMap(exampleOf)),
    indented(
      "Not checked",
      checks.flatMap((check) => gapsOf(check, command(check))),
    ),
    failing.length > 0 && 'A preview writes nothing. To start a campaign, type "run" in place of "preview".',
  ]
    .filter(Boolean)
    .join("\n\n");
}

function headline(health: Health): string {
  const { findings, fixable, affected } = totalsOf(health);
  if (findings === 0) return `Nothing wrong was found in ${count(health.pages, "page")}.`;
  const fixes =
    fixable === 0 ? "Each needs a person or a model." : `ContentHawk can fix ${formatNumber(fixable)} by itself.`;
  return `${count(findings, "finding")} on ${formatNumber(affected)} of ${count(health.pages, "page")}. ${fixes}`;
}

function exampleOf({ examples }: CheckHealth): string[] {
  return examples
    .slice(0, 1)
    .map(({ path, line, problem }) => `${path}:${line}  ${clip(oneLine(problem), LINE_LENGTH)}`);
}

function gapsOf({ id, skipped, notChecked }: CheckHealth, command: string): string[] {
  if (skipped) return [`${id}: ${skipped}${/network/.test(skipped) ? ` Run: ${command}` : ""}`];
  const rest = notChecked.slice(REASONS_SHOWN).reduce((sum, gap) => sum + gap.count, 0);
  const shown = notChecked.slice(0, REASONS_SHOWN).map(({ what, count }) => `${id}: ${what} (${formatNumber(count)})`);
  return rest > 0 ? [...shown, `${id}: others, which its preview lists (${formatNumber(rest)})`] : shown;
}
