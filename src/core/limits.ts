const MEGABYTE = 1024 * 1024;

/** Each is well above real use: the largest real page seen is 772 KB, and the largest front matter 99 KB. */
export const LIMITS = {
  pageBytes: 5 * MEGABYTE,
  frontMatterBytes: MEGABYTE,
  /** Of quotes, lists, brackets, JSX and front-matter values. */
  nesting: 100,
  yamlAliases: 100,
  snapshotRows: 250_000,
  /** Of each of a campaign's sentences. */
  inputCharacters: 4_000,
} as const;
