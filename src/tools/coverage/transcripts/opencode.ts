// `opencode export` prints `{ info, messages: [{ info, parts }] }`: see packages/opencode/src/cli/cmd/export.ts there.
import {
  type Access,
  fieldsOf,
  jsonOf,
  listOf,
  readAccess,
  resolvePath,
  type Session,
  searchAccess,
  textOf,
} from "./session.ts";
import { scriptAccesses } from "./shell.ts";

/** Null if the text is not an export. A line of progress before the JSON is passed over. */
export function readExport(text: string): Session | null {
  const { info, messages } = fieldsOf(jsonOf(text.slice(text.indexOf("{"))));
  if (info === undefined || !Array.isArray(messages)) return null;
  const directory = resolvePath("/", textOf(fieldsOf(info).directory));
  const calls = messages
    .flatMap((message) => listOf(fieldsOf(message).parts).map(fieldsOf))
    .filter((part) => part.type === "tool")
    .map((part) => toolAccesses(part.tool, fieldsOf(part.state), directory));
  return { runtime: "OpenCode", calls, unreadableLines: 0 };
}

function toolAccesses(tool: unknown, state: Readonly<Record<string, unknown>>, directory: string): Access[] {
  if (state.status !== "completed") return [];
  const input = fieldsOf(state.input);
  switch (tool) {
    case "read":
      return readAccess(input.filePath, directory);
    case "grep":
    case "glob":
      return searchAccess(input.pattern, directory);
    case "bash":
      return scriptAccesses(textOf(input.command), resolvePath(directory, textOf(input.workdir)));
    default:
      return [];
  }
}
