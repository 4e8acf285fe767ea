import { NotText } from "./errors.ts";

/** The files of a folder or of a commit. Paths are relative, with forward slashes. */
export interface FileSource {
  /** Every file, sorted. Symbolic links and submodules are listed in `links` instead, and are never followed. */
  readonly paths: readonly string[];
  readonly links: readonly string[];
  /** Throws `UnreadablePage` for a path that is not in `paths`, or that cannot be read. */
  read(path: string): Buffer;
  /** The id of a file's content, if that is known without reading it. */
  idOf?(path: string): string | undefined;
}

/** Whether a path stays inside the repository and out of git's own directory, on every platform. */
export function isSafePath(path: string): boolean {
  if (path.includes("\0") || /^[a-z]:/i.test(path)) return false;
  return path.split(/[\\/]/).every((part) => !/^(\.{0,2}|\.git[. ]*|git~1)$/i.test(part));
}

const ENCODING_OF_MARK: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Any other encoding could only be guessed. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(ENCODING_OF_MARK[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes);
  } catch {
    throw new NotText(name);
  }
}
