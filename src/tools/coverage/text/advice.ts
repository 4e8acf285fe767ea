import { areaName } from "../../../campaign/coverage/areas.ts";
import { percentOf } from "../../../campaign/coverage/tally.ts";
import { CONFIG_PATH } from "../../../config/config.ts";
import { escapeBlock, escapeCode, escapeText } from "../../../core/escape.ts";
import { count, someOf } from "../../../core/text.ts";
import type { Coverage } from "../coverage.ts";
import type { Recommendation } from "../recommend.ts";

const STAGE_USES: Readonly<Record<string, string>> = {
  detective: "starts a campaign, such as one of those above",
  judge: "decides pending pages, and `contenthawk status` says what holds it up",
  "pr-creator": "brings a long campaign's results to the default branch",
  fixer: "turns open issues into pull requests",
  "snapshot-done": "retires a campaign whose issues are all closed",
};

export function recommendationList(recommendations: readonly Recommendation[]): string {
  const items = recommendations.map(({ subject, reason, intent, pages, needsModel, command }, index) => {
    const lines = [
      `- Angle: ${escapeText(intent)}`,
      `- Judged by: ${needsModel ? "the configured model" : "a built-in check, with no model"}`,
      `- Expected gate: ${count(pages, "page")} judged, and every issue closed`,
      `- Rationale: ${reason}`,
      "",
      ...escapeBlock(command, "sh").split("\n"),
    ];
    return [`${index + 1}. **${escapeText(subject)}**`, ...lines.map((line) => line && `   ${line}`)].join("\n");
  });
  return items.join("\n\n") || "None: there are no pages.";
}

export function advisories(coverage: Coverage, recommendations: readonly Recommendation[]): string[] {
  const { areas, topics, indexes, stages, reports, reading } = coverage;
  const listed = new Set(indexes.flatMap(({ path, paths }) => [path, ...paths]));
  const unlisted = areas.filter(({ paths }) => indexes.length > 0 && !paths.some((path) => listed.has(path)));
  const thin = areas.filter(({ status }) => status === "thin");
  const advise = (heading: string, names: readonly string[], advice = ""): string[] =>
    names.length > 0 ? [`**${heading}:** ${someOf(names)}${advice}`] : [];
  return [
    ...advise("Priority focus", [...new Set(recommendations.slice(0, 2).map(({ subject }) => escapeText(subject)))]),
    ...(topics.some(({ kind }) => kind === "dictionary")
      ? []
      : [`**Fill the dictionary:** list the site's concepts under \`dictionary\` in \`${CONFIG_PATH}\``]),
    ...stages.filter(({ idle }) => idle).map(({ stage }) => `**Activate stage:** ${stage} ${STAGE_USES[stage]}`),
    ...advise(
      "Re-map",
      unlisted.map((area) => escapeCode(areaName(area))),
      " — no index page lists these pages",
    ),
    ...advise(
      "Thin coverage",
      thin.map((area) => `${escapeCode(areaName(area))} (${percentOf(area.audited, area.pages)}%)`),
    ),
    ...advise(
      "Re-verify",
      reports.filter(({ outdated }) => outdated).map(({ label }) => escapeCode(label)),
      ` — nothing checked for over ${count(coverage.staleAfterDays, "day")}`,
    ),
    ...(reading?.sessions.length
      ? []
      : ["**Add transcripts:** give `--transcripts` a folder of Codex rollouts or OpenCode exports"]),
  ];
}
