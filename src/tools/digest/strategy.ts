export type Strategy = "Index" | "Compress" | "Aggressive";

const CHARACTERS_PER_TOKEN = 4;
const COMPRESS_FROM_TOKENS = 8_000;
const AGGRESSIVE_OVER_TOKENS = 30_000;

/** The size that the digest aims for, as a share of its input. */
export const TARGET_SHARE: Readonly<Record<Strategy, number>> = {
  Index: Number.POSITIVE_INFINITY,
  Compress: 0.4,
  Aggressive: 0.2,
};

export function tokensIn(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}

export function strategyFor(characters: number, files: number): Strategy {
  const tokens = tokensIn(characters);
  if (files <= 1 || tokens < COMPRESS_FROM_TOKENS) return "Index";
  return tokens > AGGRESSIVE_OVER_TOKENS ? "Aggressive" : "Compress";
}
