import { openWorkingSite } from "../../../api/working-site.ts";
import { InputError } from "../../../core/errors.ts";
import { someOf } from "../../../core/text.ts";
import { findGit, type Git } from "../../../git/git.ts";
import { readModelSettings } from "../../../model/settings.ts";
import { adviceOnProposal, describeChanges, describeSurvey, nextSteps } from "../../../tools/setup/advice.ts";
import { applyChanges, type Change, planChanges } from "../../../tools/setup/changes.ts";
import { type Checkout, guessDefaultBranch, openCheckout, refusedByAdd } from "../../../tools/setup/checkout.ts";
import { setupFiles } from "../../../tools/setup/files.ts";
import { assertValidOptions, type SetupOptions } from "../../../tools/setup/options.ts";
import { adviceOnTheOriginal, filesOfTheOriginal } from "../../../tools/setup/original.ts";
import { readRecord } from "../../../tools/setup/record.ts";
import { surveySite } from "../../../tools/setup/survey.ts";
import type { Output, Shell } from "../command.ts";

interface InitFlags {
  readonly yes?: boolean;
  readonly from?: string;
  readonly model?: string;
  readonly branch?: string;
  readonly shards?: number;
  readonly appToken?: boolean;
  readonly prCheck?: boolean;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export async function runInit(flags: InitFlags, shell: Shell): Promise<Output> {
  const { dryRun = false } = flags;
  const git = findGit(shell.directory);
  if (git?.prefix) throw new InputError(`GitHub reads workflows at the top of a repository. Run init in ${git.root}.`);
  const checkout = openCheckout(shell.directory);
  const record = readRecord(checkout);
  const given = optionsIn(flags);
  const defaultBranch = record?.options.defaultBranch ?? guessDefaultBranch(git);
  let options: SetupOptions = { ...record?.options, defaultBranch, ...given };
  assertValidOptions(options);
  readModelSettings({}, options);

  const survey = await surveySite(await openWorkingSite(shell, null));
  shell.log.info(describeSurvey(survey));
  if (shell.interactive && !flags.yes && !flags.json)
    options = await (await import("../../../tools/setup/ask.ts")).askOptions(options, given);

  const changes = planChanges(checkout, setupFiles(options, survey), record);
  if (!dryRun) applyChanges(checkout, changes);
  const warnings = warningsOf(checkout, git, changes);
  if (survey.pages === 0) warnings.push("No Markdown page was found here. Check that this is the site's repository.");
  for (const warning of warnings) shell.log.warn(warning);

  const closing = dryRun ? "Nothing was written." : changes.length > 0 ? nextSteps(options, record?.options) : "";
  return {
    json: { site: survey, options, dryRun, files: changes.map(({ path, outcome }) => ({ path, outcome })), warnings },
    text: `${describeChanges(changes)}\n\n${closing}`,
  };
}

/** Only what the flags state, so that the rest stays as it was last time. */
function optionsIn({ from, model, branch, shards, appToken, prCheck }: InitFlags): Partial<SetupOptions> {
  return {
    ...(from !== undefined && { from: from === "copy" ? undefined : from }),
    ...(model !== undefined && { model: model === "none" ? undefined : model }),
    ...(branch !== undefined && { defaultBranch: branch }),
    ...(shards !== undefined && { shards }),
    ...(appToken !== undefined && { appToken }),
    ...(prCheck !== undefined && { prCheck }),
  };
}

function warningsOf(checkout: Checkout, git: Git | null, changes: readonly Change[]): string[] {
  const original = filesOfTheOriginal(checkout);
  const needed = changes.map(({ path }) => path).filter((path) => path.startsWith(".github/"));
  const ignored = git && needed.length > 0 ? refusedByAdd(git, needed) : [];
  return [
    ...changes
      .filter(({ outcome }) => outcome === "proposed")
      .map(({ path }) => `A file of yours could not be merged, and is untouched. ${adviceOnProposal(path)}`),
    original.length > 0 && `The original ContentHawk is installed too. ${adviceOnTheOriginal(original)}`,
    ignored.length > 0 && `Git ignores ${someOf(ignored, 3)}. Add them with "git add --force .github".`,
    !git && 'This folder is not a git repository yet. Run "git init" here.',
  ].filter((warning) => warning !== false);
}
