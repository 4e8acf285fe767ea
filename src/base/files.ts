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

/** The text of a file that is only read, never written back: Windows editors add a BOM, or save as UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const marked =
    bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : null;
  return new TextDecoder(marked ?? "utf-8").decode(bytes);
}
