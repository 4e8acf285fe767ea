import { checkChanges } from "../../../api/pr-check.ts";
import { withoutFix } from "../../../checks/problems.ts";
import { count } from "../../../core/text.ts";
import type { Output, Shell } from "../command.ts";
import { annotationOf, describeFinding } from "./preview-text.ts";

export async function prCheckCommand({ base }: { base: string }, shell: Shell): Promise<Output> {
  const { checked, findings, prefix } = await checkChanges(base, shell);
  const verdict =
    findings.length === 0 ? "This branch breaks nothing." : `This branch breaks ${count(findings.length, "thing")}.`;
  return {
    json: { checked, findings: findings.map(withoutFix) },
    text: [...findings.flatMap(describeFinding), verdict].join("\n"),
    commands: shell.env.GITHUB_ACTIONS === "true" ? findings.map((finding) => annotationOf(finding, prefix)) : [],
    failed: findings.length > 0,
  };
}
