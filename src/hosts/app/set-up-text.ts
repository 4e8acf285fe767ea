import { CONFIG_PATH } from "../../config/config.ts";
import { MCP_PATH } from "../../tools/setup/changes.ts";
import { ACTIONS_FOLDER, AGENT_COMMAND_PATH } from "../../tools/setup/files.ts";
import { RECORD_PATH } from "../../tools/setup/record.ts";

const TITLE = "Set up ContentHawk";

const NEXT_STEPS = `### Then

1. Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".
2. On the Actions tab, run **ContentHawk campaign** with one sentence, such as \`Fix broken links\`.
3. Merge the PR that lists the pages, and review the fixes as they come.

Intents that call for judgement need a model: set the repository variable \`CONTENTHAWK_MODEL\` to \`provider:model-id\`, and the secret \`CONTENTHAWK_MODEL_KEY\`. The App never sees that key.`;

export const SET_UP_PULL = {
  title: TITLE,
  text: `This adds what ContentHawk needs to run here. Merging it starts no campaign and changes no page.

| Path | What it is |
|---|---|
| \`.github/workflows/content-*.yml\` | The five stages of a campaign |
| \`${ACTIONS_FOLDER}/\` | The actions that they run, bundled |
| \`${CONFIG_PATH}\` | Settings, all optional. Yours are kept if you have some. |
| \`${AGENT_COMMAND_PATH}\` | A command that lets a coding agent run a campaign |
| \`${MCP_PATH}\` | The server that the command uses, beside any that you have |
| \`${RECORD_PATH}\` | What was written, so that \`contenthawk init\` can upgrade it and spare your edits |

${NEXT_STEPS}

To decline, close this PR. It will not be opened again; \`contenthawk init\` writes the same files in a clone.`,
} as const;

export const SET_UP_ISSUE = {
  title: TITLE,
  text: `The App is installed without the \`workflows\` permission, so it cannot propose ContentHawk's workflows. With ContentHawk installed, run this in a clone of this repository, then commit and push what it writes:

\`\`\`sh
contenthawk init
\`\`\`

${NEXT_STEPS}

Close this issue when that is done, or to decline. It will not be opened again.`,
} as const;
