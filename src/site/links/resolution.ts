// What a link's path leads to, before its anchor and the site's redirects are looked at.

export interface Found {
  readonly kind: "found";
  /** The likeliest first. It may be a folder. */
  readonly files: readonly string[];
  /** Only a theme or a plugin would make the link reach them. */
  readonly isDoubtful?: boolean;
}

/** A file that the link nearly reaches, and what stands in the way. */
export interface NearMiss {
  readonly file: string;
  readonly fault: "case" | "ending" | "base" | "unpublished" | "unserved";
}

export interface Missing {
  readonly kind: "missing";
  /** Where its file would be, the likeliest first. */
  readonly places: readonly string[];
  /** What a browser would ask for. None if the generator looks only for a file. */
  readonly routes: readonly string[];
  /** The repository holds that part of the site, and so would hold the target. */
  readonly isHeld: boolean;
  /** Why it cannot be called broken, as a plural. */
  readonly excuse?: string;
  readonly near?: NearMiss;
}

export interface Unknown {
  readonly kind: "unknown";
  readonly reason: string;
}

export type Resolution = Found | Missing | Unknown;

export const unknown = (reason: string): Unknown => ({ kind: "unknown", reason });

export const ELSEWHERE = "links to parts of the site that are not in this repository";
