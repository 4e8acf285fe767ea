// What init tells the user.
import { count, someOf } from "../../base/text.ts";
import { type Change, PROPOSAL_ENDING } from "./changes.ts";
import { ACTIONS_FOLDER } from "./files.ts";
import { type SetupOptions, usesCopilot } from "./options.ts";
import type { Survey } from "./survey.ts";

export function describeSurvey({ pages, generators, contentRoots, keysInUse }: Survey): string {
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

export function nextSteps(options: SetupOptions): string {
  const settings = "Settings > Secrets and variables > Actions";
  const model = usesCopilot(options)
    ? "In an organisation, turn on the Copilot CLI billing policy."
    : options.model
      ? `Under ${settings}, add the secret CONTENTHAWK_MODEL_KEY.`
      : `For intents that need a model, add the variable CONTENTHAWK_MODEL and the secret CONTENTHAWK_MODEL_KEY under ${settings}.`;
  const steps = [
    `Commit these files, and get them onto ${options.defaultBranch}.`,
    options.appToken
      ? `Under ${settings}, add the variable CONTENTHAWK_APP_CLIENT_ID and the secret CONTENTHAWK_APP_PRIVATE_KEY.`
      : 'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
    model,
    "Check it all: contenthawk doctor --repo OWNER/NAME",
    "Start a campaign from the Actions tab, or: gh workflow run content-campaign.yml -f intent='Fix broken links'",
  ];
  return ["Next:", ...steps.map((step, position) => `  ${position + 1}. ${step}`)].join("\n");
}
