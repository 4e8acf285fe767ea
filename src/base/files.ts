import { isUtf8 } from "node:buffer";

/** The files of a folder or of a commit. Paths are relative, with forward slashes. */
export interface FileSource {
  /** Every file, sorted. Symbolic links and submodules are listed in `links` instead, and are never followed. */
  readonly paths: readonly string[];
  readonly links: readonly string[];
  /** Throws `UnreadablePage` for a path that is not in `paths`, or that cannot be read. */
  read(path: string): Buffer;
}

/** Whether a path stays inside the repository and out of git's own directory, on every platform. */
export function isSafePath(path: string): boolean {
  if (path.includes("\0") || /^[a-z]:/i.test(path)) return false;
  return path.split(/[\\/]/).every((part) => !/^(\.{0,2}|\.git[. ]*|git~1)$/i.test(part));
}

/** The text of a file as people save it: with a BOM, as UTF-16, or in the Windows code page for Western languages. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  // Some releases of Node take windows-1252 for Latin-1, unless they are asked to stream.
  return isUtf8(bytes)
    ? new TextDecoder().decode(bytes)
    : new TextDecoder("windows-1252").decode(bytes, { stream: true });
}
