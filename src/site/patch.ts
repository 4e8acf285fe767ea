import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { formatPatch, OMIT_HEADERS, type StructuredPatch, structuredPatch } from "diff";
import type { FileSource } from "../core/files.ts";
import type { NewFile } from "./changes.ts";

/** Finding the shortest diff takes time by the square of its length. */
const MAX_DIFF_LENGTH = 4_000;
const BASE85 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";

/** A patch for `git apply`. */
export function patchOf(base: FileSource, files: readonly NewFile[]): string {
  return files.map((file) => filePatch(file, file.from === null ? null : base.read(file.from))).join("");
}

/** The patch of one page's text. Empty if nothing changed. */
export function unifiedDiff(path: string, before: string, after: string): string {
  return before === after ? "" : filePatch({ path, from: path, content: after }, Buffer.from(before));
}

function filePatch({ path, from, content }: NewFile, before: Buffer | null): string {
  const after = content === null ? null : Buffer.from(content);
  const [oldName, newName] = [quotePath(`a/${from ?? path}`), quotePath(`b/${path}`)];
  const header = [
    `diff --git ${oldName} ${newName}\n`,
    before ? "" : "new file mode 100644\n",
    after ? "" : "deleted file mode 100644\n",
    from !== null && from !== path ? `rename from ${quotePath(from)}\nrename to ${quotePath(path)}\n` : "",
  ].join("");
  const [old, fresh] = [before ?? Buffer.alloc(0), after ?? Buffer.alloc(0)];
  if (old.equals(fresh)) return header;
  if (!isUtf8(old) || !isUtf8(fresh) || fresh.includes(0))
    return `${header}index ${blobId(before)}..${blobId(after)}\nGIT binary patch\n${binaryLiteral(fresh)}\n`;

  const label = (name: string, bytes: Buffer | null): string => (bytes ? name.replace(/ .*/, "$&\t") : "/dev/null");
  const hunks = formatPatch(linePatch(old.toString(), fresh.toString()), OMIT_HEADERS);
  return `${header}--- ${label(oldName, before)}\n+++ ${label(newName, after)}\n${hunks}`;
}

/** A file in which thousands of lines change is shown as removed whole and written again. */
export function linePatch(before: string, after: string): StructuredPatch {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MAX_DIFF_LENGTH });
  if (patch) return patch;
  const linesOf = (text: string, sign: string): string[] =>
    text === ""
      ? []
      : text
          .replace(/\n$/, "")
          .split("\n")
          .map((line) => sign + line);
  const ending = (text: string): string[] => (/[^\n]$/.test(text) ? ["\\ No newline at end of file"] : []);
  const [removed, added] = [linesOf(before, "-"), linesOf(after, "+")];
  const lines = [...removed, ...ending(before), ...added, ...ending(after)];
  const hunk = { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines };
  return { ...structuredPatch("", "", "", ""), hunks: [hunk] };
}

function quotePath(path: string): string {
  const escaped = path.replace(/["\\]|[^ -~\u0080-\uffff]/g, (character) =>
    /["\\]/.test(character) ? `\\${character}` : `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  return escaped === path ? path : `"${escaped}"`;
}

function blobId(bytes: Buffer | null): string {
  return bytes ? createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex") : "0".repeat(40);
}

/** Git's encoding: deflated, then in base 85, in lines of up to 52 bytes that each start with their length. */
function binaryLiteral(bytes: Buffer): string {
  const packed = deflateSync(bytes);
  let text = `literal ${bytes.length}\n`;
  for (let start = 0; start < packed.length; start += 52) {
    const line = packed.subarray(start, start + 52);
    text += BASE85[9 + line.length];
    const padded = Buffer.concat([line], Math.ceil(line.length / 4) * 4);
    for (let at = 0; at < padded.length; at += 4) {
      for (const power of [4, 3, 2, 1, 0]) text += BASE85[Math.floor(padded.readUInt32BE(at) / 85 ** power) % 85];
    }
    text += "\n";
  }
  return text;
}
