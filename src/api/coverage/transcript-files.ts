import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import zlib from "node:zlib";
import { InputError } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import { readRollout } from "../../tools/coverage/transcripts/codex.ts";
import { readExport } from "../../tools/coverage/transcripts/opencode.ts";
import type { Transcript } from "../../tools/coverage/transcripts/reading.ts";

const MAX_MEGABYTES = 256;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const TRANSCRIPT_NAME = /\.jsonl?(\.zst)?$/i;

/** Node has it from 22.15. Codex compresses its older rollouts. */
const { zstdDecompressSync } = zlib as {
  zstdDecompressSync?: (bytes: Buffer, options: { maxOutputLength: number }) => Buffer;
};

/** One file, or those under one folder. No link inside the folder is followed. */
export function transcriptsAt(typed: string, directory: string): Transcript[] {
  const path = resolve(directory, typed);
  const remedy = "Give --transcripts a Codex rollout, an OpenCode export, or a folder of them.";
  if (typed.trim() === "") throw new InputError(`The path is empty. ${remedy}`);
  try {
    if (statSync(path).isFile()) return [{ file: basename(path), ...readTranscript(path) }];
    return filesUnder(path).map((file) => ({ file: relative(path, file), ...readTranscript(file) }));
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new InputError(`${path} cannot be read (${error.message}). ${remedy}`);
  }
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
  if (statSync(path).size > MAX_BYTES) return { fault: `it is larger than ${MAX_MEGABYTES} MB` };
  if (isCompressed && !zstdDecompressSync) return { fault: "it is compressed: use Node 22.15 or later, or unzstd" };
  let text: string;
  try {
    const bytes = readFileSync(path);
    text = decodeText((isCompressed && zstdDecompressSync?.(bytes, { maxOutputLength: MAX_BYTES })) || bytes, path);
  } catch (error) {
    return { fault: `it could not be read (${(error as NodeJS.ErrnoException).code ?? "it is not UTF-8"})` };
  }
  const session = readExport(text) ?? readRollout(text);
  return session ? { session } : { fault: "it is neither a Codex rollout nor a whole OpenCode export" };
}
