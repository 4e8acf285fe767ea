import { type CheckSummary, listChecks, testCheck } from "../../../api/checks.ts";
import { InputError } from "../../../core/errors.ts";
import { count } from "../../../core/text.ts";
import { columns } from "../columns.ts";
import type { Output, Shell } from "../command.ts";

export async function checksCommand({ id, test }: { id?: string; test?: boolean }, shell: Shell): Promise<Output> {
  if (test) {
    if (!id) throw new InputError('Name the check to test, as in "contenthawk checks broken-links --test".');
    const examples = await testCheck(id, shell);
    const failures = examples.flatMap(({ name, fault }) => (fault ? `${name}: ${fault}` : []));
    const text = `${examples.length - failures.length} of ${count(examples.length, "example")} passed.`;
    return { json: { examples }, text, failures };
  }
  const checks = await listChecks(id, shell);
  const overview = [
    ...columns(checks.map(({ id, description }) => [id, description])),
    "",
    'Try one with "contenthawk preview --check ID". "contenthawk checks ID" shows its options.',
  ];
  return { json: { checks }, text: (id ? checks.flatMap(details) : overview).join("\n") };
}

function details({ id, description, usage, fixes, options }: CheckSummary): string[] {
  const rows = options.map(({ name, type, required, default: fallback }) => [
    `  ${name}`,
    type,
    required ? "required" : fallback === undefined ? "" : `default: ${JSON.stringify(fallback)}`,
  ]);
  return [
    `${id}: ${description}`,
    ...(usage ? [`As a sentence: ${usage}`] : []),
    fixes ? "It makes the fixes that it is sure of." : "It reports. With reportOnly=false, a model makes the fixes.",
    "",
    "Options, each given as --option KEY=VALUE:",
    ...columns(rows),
  ];
}
