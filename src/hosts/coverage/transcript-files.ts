import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import zlib from "node:zlib";
import { InputError } from "../../base/errors.ts";
import { decodeText } from "../../base/files.ts";
import { readRollout } from "../../coverage/transcripts/codex.ts";
import { readExport } from "../../coverage/transcripts/opencode.ts";
import type { Transcript } from "../../coverage/transcripts/reading.ts";

const MOST_MEGABYTES = 256;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
const TRANSCRIPT_NAME = /\.jsonl?(\.zst)?$/i;

/** Node has it from 22.15. Codex compresses its older rollouts. */
const { zstdDecompressSync } = zlib as {
  zstdDecompressSync?: (bytes: Buffer, options: { maxOutputLength: number }) => Buffer;
};

/** One file, or those under one folder, read one at a time. No link inside the folder is followed. */
export function* transcriptsAt(path: string): Iterable<Transcript> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() && !stats?.isDirectory()) {
    throw new InputError(
      `--transcripts: there is no file or folder at ${path}. Name a Codex rollout, an OpenCode export, or a folder of them.`,
    );
  }
  if (stats.isFile()) yield { file: basename(path), ...readTranscript(path) };
  else for (const file of filesUnder(path)) yield { file: relative(path, file), ...readTranscript(file) };
}

function filesUnder(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  const names = new Set(entries.map(({ name }) => name));
  return entries
    .filter(({ name }) => !(name.endsWith(".zst") && names.has(name.slice(0, -".zst".length))))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return entry.name === "node_modules" ? [] : filesUnder(path);
      return entry.isFile() && TRANSCRIPT_NAME.test(entry.name) ? [path] : [];
    })
    .sort();
}

function readTranscript(path: string): Pick<Transcript, "session" | "fault"> {
  const isCompressed = path.endsWith(".zst");
  if (statSync(path).size > MOST_BYTES) return { fault: `it is larger than ${MOST_MEGABYTES} MB` };
  if (isCompressed && !zstdDecompressSync) return { fault: "it is compressed: use Node 22.15 or later, or unzstd" };
  let text: string;
  try {
    const bytes = readFileSync(path);
    text = decodeText((isCompressed && zstdDecompressSync?.(bytes, { maxOutputLength: MOST_BYTES })) || bytes);
  } catch (error) {
    return { fault: `it could not be read (${(error as NodeJS.ErrnoException).code})` };
  }
  const session = readExport(text) ?? readRollout(text);
  return session ? { session } : { fault: "it is neither a Codex rollout nor a whole OpenCode export" };
}
