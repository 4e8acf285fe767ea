import type { Flag } from "../command.ts";

export const SENTENCE_FLAGS: readonly Flag[] = [
  ["--intent <sentence>", "what to look for, and what to do about it"],
  ["--check <id>", 'a check from "contenthawk checks", in place of an intent'],
  ["--option <key=value...>", "an option of that check; may be repeated"],
  ["--scope <sentence>", "which pages (default: all)"],
  ["--include <glob...>", "only these files or folders; may be repeated"],
  ["--exclude <glob...>", "not these files or folders; may be repeated"],
  ["--code-since <ref>", "with a model: only pages that name code which has changed since this commit or tag"],
  ["--priority <sentence>", "in which order (default: oldest first)"],
  ["--issues <sentence>", 'how to file issues, as in "10 per run"'],
  ["--prs <sentence>", 'how to bundle fixes, as in "3 per PR, by folder"'],
  ["--label <label>", "the campaign's label (default: derived from the intent)"],
  ["--findings <file>", "start from SARIF, Vale's or lychee's JSON, or a list of paths"],
];

export const EVERY_FLAG: Flag = ["--every <period>", 'make it a standing campaign, which comes back as in "1 month"'];

export const MODEL_FLAGS: readonly Flag[] = [
  ["--model <provider:id>", "the model, in place of CONTENTHAWK_MODEL"],
  ["--model-url <url>", "its base URL, in place of CONTENTHAWK_MODEL_URL"],
  ["--max-model-calls <number>", "stop cleanly after this many calls"],
  ["--max-tokens <number>", "stop cleanly after this many tokens"],
];

export const REPO_FLAG: Flag = ["--repo <owner/name>", "work on GitHub, with the token in GITHUB_TOKEN"];
export const DRY_RUN_FLAG: Flag = ["--dry-run", "say what would be done, and write nothing"];
