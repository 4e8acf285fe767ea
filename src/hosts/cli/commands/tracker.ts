import type { Command } from "../command.ts";

const handlers = (): Promise<typeof import("../handlers/tracker.ts")> => import("../handlers/tracker.ts");

export const trackerCommands: readonly Command[] = [
  {
    usage: "issues",
    summary: "List the open local issues and pull requests",
    flags: [
      ["--all", "closed and merged ones too"],
      ["--label <name>", "only those of one campaign"],
    ],
    load: async () => (await handlers()).issues,
  },
  {
    usage: "show <number>",
    summary: "Show a local issue or pull request, with its comments and its diff",
    load: async () => (await handlers()).show,
  },
  {
    usage: "merge <number>",
    summary: "Squash a local pull request onto your branch, and close its issues",
    load: async () => (await handlers()).merge,
  },
  {
    usage: "close <number>",
    summary: "Close a local issue, or decline a local pull request",
    flags: [
      ["--reason <reason>", "of an issue: completed (the default) or not-planned"],
      ["--comment <text>", "say why"],
    ],
    load: async () => (await handlers()).close,
  },
  {
    usage: "reopen <number>",
    summary: "Reopen a local issue or pull request",
    load: async () => (await handlers()).reopen,
  },
  {
    usage: "comment <number> <text>",
    summary: "Comment on a local issue or pull request",
    load: async () => (await handlers()).comment,
  },
];
