import { resolve } from "node:path";
import { modelChoice } from "../../../api/environment.ts";
import { openContext, type WorkspaceOptions } from "../../../api/workspace.ts";
import { groupBy } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import { clip, count, someOf } from "../../../core/text.ts";
import { sectionsOf } from "../../../house-rules/compose.ts";
import { describeDropped } from "../../../house-rules/describe.ts";
import { type Project, type Reduction, reduceCandidates, writeRules } from "../../../house-rules/reduce.ts";
import type { Rule } from "../../../house-rules/rule.ts";
import { NO_REASON_GIVEN } from "../../../house-rules/sources/style-guide.ts";
import { memoryAnswers } from "../../../model/answer-store.ts";
import { openModels } from "../../../model/models.ts";
import { readFolder } from "../../../site/folder.ts";
import { type Curation, curate } from "../../../stages/curate.ts";
import type { Output, Shell } from "../command.ts";
import { listOf, loadCandidates, saveRules } from "./curate-candidates.ts";

interface Flags extends WorkspaceOptions {
  readonly guides?: string;
  readonly candidates?: string;
  readonly output?: string;
  readonly modules?: string;
  readonly domain?: string;
}

export function runCurate(flags: Flags, shell: Shell): Promise<Output> {
  const modules = listOf(flags.modules).map((folder) => folder.replaceAll("\\", "/").replace(/^\.\/|\/\**$/g, ""));
  const about = { modules, domain: flags.domain ?? "" };
  return (flags.candidates ?? flags.output) === undefined ? propose(flags, about, shell) : reduce(flags, about, shell);
}

type About = Omit<Project, "exists">;

async function reduce(flags: Flags, about: About, shell: Shell): Promise<Output> {
  const { candidates: globs, output, dryRun } = flags;
  if (!globs || !output) {
    throw new InputError("--candidates and --output go together. Give both, or neither to propose rules in a PR.");
  }
  if (flags.repo || flags.guides)
    throw new InputError("--candidates reads only its files. Leave out --repo and --guides.");
  const { directory, log } = shell;
  const target = resolve(directory, output);
  const candidates = loadCandidates(globs, target, directory, log);
  const paths = new Set(readFolder(directory).paths);
  const project = { ...about, exists: (path: string) => paths.has(path) };
  const { kept, ...reduction } = reduceCandidates(candidates, project, []);
  const { judge } = openModels({ ...shell, ...modelChoice(flags), store: memoryAnswers() });
  const rules = await writeRules(kept, { project, model: judge, log });
  if (!dryRun) saveRules(target, rules);

  const verdict = `${dryRun ? "Would write" : "Wrote"} ${count(rules.length, "rule")} to ${output}.`;
  const report = { ...reduction, candidates: candidates.length, rules };
  return { json: { output, ...report }, text: textOf(report, verdict) };
}

async function propose(flags: Flags, about: About, shell: Shell): Promise<Output> {
  const { pull, ...curation } = await curate(await openContext(flags, shell), {
    ...about,
    guides: listOf(flags.guides),
  });
  return {
    json: { ...curation, pull: pull && { number: pull.number, url: pull.url } },
    text: textOf(curation, verdictOf({ pull, ...curation }), guideNotes(curation)),
  };
}

function verdictOf({ outcome, pull, rules }: Curation): string {
  const name = pull?.url ?? `#${pull?.number}`;
  const proposed = count(rules.length, "rule");
  return {
    created: `Proposed ${proposed} in ${name}.`,
    updated: `Updated ${name}, which proposes ${proposed}.`,
    unchanged: `${name} already proposes these. Nothing was written.`,
    ended: `${name} was merged or closed in the meantime. Run curate again.`,
    "edited-by-a-person": `${name} holds a person's commit, and is left alone. Merge or close it, then run curate again.`,
    declined: `A person closed ${name}, which proposed the same. Reopen it to have these rules.`,
    withdrawn: `Closed ${name}: nothing calls for its rules any more.`,
    "nothing-new": "No new rule to propose. Nothing was written.",
    "dry-run": `Would propose ${proposed}. Nothing was written.`,
  }[outcome];
}

function guideNotes({ replacements, passedOver }: Omit<Curation, "pull">): string[] {
  const campaigns = replacements.map(
    ({ from, to }) => `  contenthawk preview --intent 'Replace "${from}" with "${to}"'`,
  );
  const sections = [...groupBy(passedOver, ({ path }) => path)].flatMap(([path, some]) => [
    `  ${path}`,
    ...some.map(({ line, heading }) => `    line ${line}: ${heading || "(before the first heading)"}`),
  ]);
  const list = (title: string, lines: string[]): string[] => (lines.length > 0 ? [[title, ...lines].join("\n")] : []);
  return [
    ...list(
      "These terms need no rule, as a campaign can replace them. Preview each first: a word may have other senses.",
      campaigns,
    ),
    ...list("No rule was taken from these sections. With --model, looser wording is read too.", sections),
  ];
}

function textOf(
  report: Omit<Reduction, "kept"> & { candidates: number; rules: readonly Rule[] },
  verdict: string,
  asides: readonly string[] = [],
): string {
  const { candidates, rules, dropped, preReducedTopics } = report;
  const first = preReducedTopics > 0 ? `, and pre-reduced them in ${count(preReducedTopics, "topic")}` : "";
  const listed = rules.map((rule) => {
    const { decision, why } = sectionsOf(rule);
    const scope = someOf(rule.scope_globs, 3, (glob) => (glob === "**" ? "every page" : glob));
    const place = `for ${scope}, from ${someOf(rule.evidence_files, 2)}`;
    const reason = why === NO_REASON_GIVEN ? "" : `why: ${why}`;
    return [rule.title, clip(decision, 200), reason, place].filter(Boolean).join("\n  ");
  });
  const notes = [`Found ${count(candidates, "candidate")}${first}.`, ...describeDropped(dropped), verdict];
  return [...listed, ...asides, notes.join("\n")].join("\n\n");
}
