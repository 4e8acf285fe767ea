import { resolve } from "node:path";
import { type Invocation, withCommands } from "../../../api/coverage/commands.ts";
import { gather } from "../../../api/coverage/gather.ts";
import { saveReport } from "../../../api/coverage/save.ts";
import { coverageSummary } from "../../../api/coverage/summary.ts";
import { transcriptsAt } from "../../../api/coverage/transcript-files.ts";
import { measureCoverage } from "../../../tools/coverage/coverage.ts";
import { evidenceOf, type Gathered } from "../../../tools/coverage/gathered.ts";
import { proposeCampaigns } from "../../../tools/coverage/recommend.ts";
import { coverageJson } from "../../../tools/coverage/text/json.ts";
import { readingSummary } from "../../../tools/coverage/text/reading.ts";
import { coverageReport, REPORT_SIGNATURE } from "../../../tools/coverage/text/report.ts";
import type { Output, Shell } from "../command.ts";

interface Flags {
  readonly C?: string;
  readonly repo?: string;
  readonly output?: string;
  readonly transcripts?: string;
}

export async function runCoverage({ C, repo, output, transcripts }: Flags, shell: Shell): Promise<Output> {
  const { directory, env, log } = shell;
  const files = transcripts === undefined ? null : transcriptsAt(transcripts, directory);
  const gathered = await gather(repo, shell);
  const whereabouts = { repository: gathered.git?.root ?? directory, prefix: gathered.git?.prefix ?? "" };
  const coverage = await measureCoverage(evidenceOf(gathered, files && { transcripts: files, whereabouts }), log);

  const { reading, total } = coverage;
  if (total.pages === 0) log.warn(`There are no pages to audit in ${directory}. Name the site's folder with -C.`);
  for (const { file, reason } of reading?.passedOver.slice(0, 5) ?? []) log.warn(`Passed over ${file}: ${reason}.`);
  if (reading && !reading.sessions.some(({ aboutSite }) => aboutSite)) log.warn(readingSummary(reading));

  const hasModel = Boolean(env.CONTENTHAWK_MODEL?.trim());
  const awaited = new Set(gathered.proposed.flatMap(({ rows }) => rows.map(({ path }) => path)));
  const proposals = await proposeCampaigns(coverage, gathered.site, hasModel, awaited);
  const recommendations = await withCommands(proposals, {
    command: startingCommand(gathered, hasModel),
    flags: [...(C === undefined ? [] : ["-C", C]), ...(repo === undefined ? [] : ["--repo", repo])],
    isTaken: (label) => isTaken(label, gathered),
  });
  if (output !== undefined) {
    saveReport(resolve(directory, output), coverageReport(coverage, recommendations), REPORT_SIGNATURE);
  }
  const closing = output === undefined ? "Add --output FILE for the full report." : `Wrote ${output}.`;
  return {
    json: { ...coverageJson(coverage, recommendations), output: output ?? null },
    text: `${coverageSummary(coverage, recommendations)}\n\n${closing}`,
  };
}

/** A campaign needs git. `run` also advances the other campaigns, and fails if one of them cannot go on. */
function startingCommand({ observed }: Gathered, hasModel: boolean): Invocation["command"] {
  if (!observed) return "preview";
  const { campaigns, broken } = observed.state;
  const needsModel = campaigns.some(({ done, foreign, working }) => !done && !foreign && working.task.kind !== "check");
  return broken.length > 0 || (needsModel && !hasModel) ? "detective" : "run";
}

async function isTaken(label: string, { campaigns, observed }: Gathered): Promise<boolean> {
  const isCampaign = campaigns.some((campaign) => campaign.label.toLowerCase() === label);
  return isCampaign || Boolean(await observed?.forge.tracker.label(label));
}
