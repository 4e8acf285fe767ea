import { labelFrom } from "../../campaign/names.ts";
import { shellWord } from "../../core/text.ts";
import type { Proposal, Recommendation } from "../../tools/coverage/recommend.ts";

export interface Invocation {
  readonly command: "run" | "detective" | "preview";
  /** What names the same site again: `-C` and `--repo`. */
  readonly flags: readonly string[];
  isTaken(label: string): Promise<boolean>;
}

/** Each gets a label of its own: one derived from the intent would be the same for several of them. */
export async function withCommands(proposals: readonly Proposal[], invocation: Invocation): Promise<Recommendation[]> {
  const recommendations: Recommendation[] = [];
  for (const proposal of proposals) {
    const { intent, scope, subject } = proposal;
    const stem = labelFrom(`audit ${subject.replace(/^the /, "")}`);
    let label = stem;
    const isRecommended = (): boolean => recommendations.some((other) => other.label === label);
    for (let serial = 2; isRecommended() || (await invocation.isTaken(label)); serial++) label = `${stem}-${serial}`;
    const words = [invocation.command, ...invocation.flags, "--intent", intent, "--scope", scope, "--label", label];
    recommendations.push({ ...proposal, label, command: `contenthawk ${words.map(shellWord).join(" ")}` });
  }
  return recommendations;
}
