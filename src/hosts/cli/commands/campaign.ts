import type { Command, Flag } from "../command.ts";
import { DRY_RUN_FLAG, EVERY_FLAG, MODEL_FLAGS, REPO_FLAG, SENTENCE_FLAGS } from "./flags.ts";

const WRITING: readonly Flag[] = [REPO_FLAG, DRY_RUN_FLAG];
const ONE_CAMPAIGN: Flag = ["--label <label>", "only this campaign (default: all, oldest first)"];

const stages = (): Promise<typeof import("../handlers/stage.ts")> => import("../handlers/stage.ts");
const steering = (): Promise<typeof import("../handlers/steer.ts")> => import("../handlers/steer.ts");

export const CAMPAIGN_COMMANDS: readonly Command[] = [
  {
    usage: "preview",
    summary: "Show how your words are read, and the pages, findings and diffs",
    flags: [
      ...SENTENCE_FLAGS,
      ["--limit <number>", "how many pages to judge (default: all, or 3 with a model)"],
      ["--fail-on-findings", "exit with 1 if anything is found, with annotations in Actions"],
      ...MODEL_FLAGS,
      ["--dry-run", "accepted for symmetry: a preview never writes"],
    ],
    load: async () => (await import("../handlers/preview.ts")).previewCommand,
  },
  {
    usage: "run",
    summary: "Start a campaign, and advance all until a person is needed",
    flags: [
      ...SENTENCE_FLAGS,
      EVERY_FLAG,
      ["--merge", "accept our own PRs and go on to the end (local only)"],
      ...MODEL_FLAGS,
      ...WRITING,
    ],
    load: async () => (await import("../handlers/run.ts")).runCommand,
  },
  {
    usage: "status",
    summary: "Show each campaign's progress, and what it waits for",
    flags: [ONE_CAMPAIGN, REPO_FLAG],
    load: async () => (await import("../handlers/status.ts")).statusCommand,
  },
];

export const STAGE_COMMANDS: readonly Command[] = [
  {
    usage: "detective",
    summary: "List the pages in a snapshot, and propose it",
    flags: [...SENTENCE_FLAGS, EVERY_FLAG, ...MODEL_FLAGS, ...WRITING],
    load: async () => (await stages()).detectiveCommand,
  },
  {
    usage: "judge",
    summary: "Decide pending pages, and file issues",
    flags: [
      ONE_CAMPAIGN,
      ["--shard <n/total>", "only assess this share of the pages, and file nothing"],
      ["--answers <folder>", "where shards leave their answers, and the judge takes them"],
      ...MODEL_FLAGS,
      ...WRITING,
    ],
    load: async () => (await stages()).stageCommand("judge"),
  },
  {
    usage: "pr-creator",
    summary: "Open or update the progress PR",
    flags: [ONE_CAMPAIGN, ...WRITING],
    load: async () => (await stages()).stageCommand("pr-creator"),
  },
  {
    usage: "fixer",
    summary: "Open PRs that fix the open issues",
    flags: [ONE_CAMPAIGN, ...MODEL_FLAGS, ...WRITING],
    load: async () => (await stages()).stageCommand("fixer"),
  },
  {
    usage: "snapshot-done",
    summary: "Propose to retire each complete campaign",
    flags: [ONE_CAMPAIGN, ...WRITING],
    load: async () => (await stages()).stageCommand("snapshot-done"),
  },
];

export const STEERING_COMMANDS: readonly Command[] = [
  {
    usage: "retry <number> [remark]",
    summary: "Have the fixer try an issue again",
    flags: WRITING,
    load: async () => (await steering()).issueCommand("retry"),
  },
  {
    usage: "skip <number> [remark]",
    summary: "Decline an issue, and say why",
    flags: WRITING,
    load: async () => (await steering()).issueCommand("skip"),
  },
  ...(
    [
      ["pause", "Stop every stage from working on a campaign"],
      ["resume", "Let a paused campaign go on"],
      ["cancel", "Close a campaign's issues and skip the rest of its pages"],
    ] as const
  ).map(
    ([verb, summary]): Command => ({
      usage: `${verb} [campaign]`,
      summary,
      flags: [["--label <label>", "the campaign, if several are running"], ...WRITING],
      load: async () => (await steering()).campaignCommand(verb),
    }),
  ),
];
