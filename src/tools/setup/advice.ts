// What init tells the user.
import { count, someOf } from "../../core/text.ts";
import { type Change, PROPOSAL_ENDING } from "./changes.ts";
import { ACTIONS_FOLDER } from "./files.ts";
import { neededSettings, type SetupOptions, usesCopilot } from "./options.ts";
import type { RepositoryFacts } from "./survey.ts";

export function describeSurvey({ pages, generators, contentRoots, keysInUse }: RepositoryFacts): string {
  const keys = Object.entries(keysInUse).map(([role, key]) => `${key} (${role})`);
  const where = contentRoots.length > 0 ? `, served from ${someOf(contentRoots)}` : "";
  const built = generators.length > 0 ? ` Generator: ${generators.join(", ")}.` : "";
  return `Found ${count(pages, "page")}${where}.${built}${keys.length > 0 ? ` Keys: ${keys.join(", ")}.` : ""}`;
}

/** The copied actions are over a hundred files, and are told as one line for each outcome. */
export function describeChanges(changes: readonly Change[]): string {
  const isCopy = ({ path, outcome }: Change): boolean =>
    path.startsWith(`${ACTIONS_FOLDER}/`) && outcome !== "proposed";
  const copies = changes.filter(isCopy).map(({ outcome }) => outcome);
  const rows = [
    ...changes.filter((change) => !isCopy(change)),
    ...[...new Set(copies)].map((outcome) => ({
      outcome,
      path: `${ACTIONS_FOLDER}/ (${count(copies.filter((other) => other === outcome).length, "file")})`,
    })),
  ];
  return rows.map(({ outcome, path }) => `  ${outcome.padEnd(8)}  ${path}`).join("\n") || "Everything is up to date.";
}

export function adviceOnProposal(proposal: string): string {
  return `Take what you need from ${proposal} into ${proposal.slice(0, -PROPOSAL_ENDING.length)}, then delete it.`;
}

/** After an upgrade, only the steps that the `earlier` options did not call for. */
export function nextSteps(options: SetupOptions, earlier?: Partial<SetupOptions>): string {
  const taken = earlier ? stepsOnGitHub(earlier) : [];
  const steps = [
    `Commit these files, and get them onto ${options.defaultBranch}.`,
    ...stepsOnGitHub(options).filter((step) => !taken.includes(step)),
    "Check it all: contenthawk doctor --repo OWNER/NAME",
    !earlier &&
      "Start a campaign from the Actions tab, or: gh workflow run content-campaign.yml -f intent='Fix broken links'",
  ].filter(Boolean);
  return ["Next:", ...steps.map((step, position) => `  ${position + 1}. ${step}`)].join("\n");
}

function stepsOnGitHub(options: Partial<SetupOptions>): string[] {
  const page = "Settings > Secrets and variables > Actions";
  const needed = neededSettings(options).map(({ kind, name }) => `the ${kind} ${name}`);
  return [
    !options.appToken &&
      'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
    needed.length > 0 && `Under ${page}, add ${someOf(needed)}.`,
    /^openai-compatible:/i.test(options.model ?? "") &&
      "If the model's server wants a key, add it there as the secret CONTENTHAWK_MODEL_KEY.",
    usesCopilot(options) && "In an organisation, turn on the Copilot CLI billing policy.",
    !options.model &&
      `For intents that need a model, add the variable CONTENTHAWK_MODEL and the secret CONTENTHAWK_MODEL_KEY under ${page}.`,
  ].filter((step) => step !== false);
}
