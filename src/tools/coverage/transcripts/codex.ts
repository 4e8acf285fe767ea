// A rollout is JSON Lines of `{ timestamp, type, payload }`: see codex-rs/protocol and codex-rs/rollout in openai/codex.
import { unescape as decodePercents } from "node:querystring";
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
import { commandAccesses, scriptAccesses } from "./shell.ts";

const LINE_TYPES = ["session_meta", "turn_context", "response_item", "event_msg"];

/** Null if the text is not a rollout. */
export function readRollout(text: string): Session | null {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const calls: Access[][] = [];
  const callIds = new Set<unknown>();
  let [directory, known, unreadableLines] = ["/", false, 0];
  for (const line of lines) {
    const record = jsonOf(line);
    const { type, payload: content } = fieldsOf(record);
    const payload = fieldsOf(content);
    const item = fieldsOf(payload.item);
    if (record === undefined) unreadableLines++;
    known ||= content !== undefined && LINE_TYPES.includes(textOf(type));
    if (type === "session_meta" || type === "turn_context") directory = resolvePath(directory, textOf(payload.cwd));
    if (type === "response_item" && textOf(payload.type).endsWith("_call")) {
      callIds.add(payload.call_id);
      calls.push(callAccesses(payload, directory));
    }
    // Newer rollouts record each command again as an item, which is the only trace of one that a script ran.
    if (payload.type === "item_completed" && item.type === "CommandExecution" && !callIds.has(item.id)) {
      const cwd = decodePercents(textOf(item.cwd).replace(/^file:\/\//, ""));
      calls.push(commandAccesses(listOf(item.command).map(textOf), resolvePath(directory, cwd)));
    }
  }
  return known ? { runtime: "Codex", calls, unreadableLines } : null;
}

function callAccesses(call: Readonly<Record<string, unknown>>, cwd: string): Access[] {
  const input = fieldsOf(call.type === "local_shell_call" ? call.action : jsonOf(textOf(call.arguments)));
  const directory = resolvePath(cwd, textOf(input.workdir ?? input.working_directory));
  switch (call.name ?? call.type) {
    case "read_file":
      return readAccess(input.file_path, directory);
    case "grep_files":
      return searchAccess(input.pattern, directory);
    case "exec_command":
    case "shell_command":
      return scriptAccesses(textOf(input.cmd ?? input.command), directory);
    case "shell":
    case "container.exec":
    case "local_shell_call":
      return commandAccesses(listOf(input.command).map(textOf), directory);
    default:
      return [];
  }
}
