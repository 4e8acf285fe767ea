import { posix } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import type { Verdict } from "../../checks/finding.ts";
import { quoteFinder } from "../../checks/model/locate.ts";
import { placeEdits } from "../../checks/model/place-edits.ts";
import { VERDICT_KIND } from "../../checks/model/schemas.ts";
import { InputError, messageOf, UnreadablePage } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import { LIMITS } from "../../core/limits.ts";
import { clip, oneLine } from "../../core/text.ts";
import type { Edit, Page } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";

const words = z.string().trim().min(1);
const passages = z.union([words.transform((one) => [one]), z.array(words)]);

const LABELS = z.strictObject({
  intent: words,
  cases: z.array(
    z.strictObject({
      page: words,
      verdict: VERDICT_KIND,
      why: words.optional(),
      faults: z.array(z.strictObject({ quote: passages, problem: words })).default([]),
      keep: passages.default([]),
      harms: z
        .array(
          z.strictObject({ does: words, edits: z.array(z.strictObject({ find: z.string(), replace: z.string() })) }),
        )
        .default([]),
    }),
  ),
});

/** A page whose right verdict is known. */
export interface Case {
  readonly page: Page;
  readonly intent: string;
  readonly verdict: Verdict["kind"];
  /** Any one of a fault's quotes shows it: either side of a contradiction, say. */
  readonly faults: readonly { readonly quotes: readonly string[]; readonly problem: string }[];
  /** Passages that a fix must leave alone. */
  readonly keep: readonly string[];
  readonly harms: readonly Harm[];
}

/** A fix that is bad on purpose. */
export interface Harm {
  readonly does: string;
  readonly edits: readonly Edit[];
}

/** The cases of every `cases.yml` in a folder. A label that does not fit its page is an error, never a wrong score. */
export function readCases(site: Site, folder: string): Case[] {
  const files = site.files.paths.filter((path) => /^cases\.ya?ml$/i.test(posix.basename(path)));
  const cases = files.flatMap((file) => {
    const { intent, cases: labels } = readLabels(site, file);
    return labels.map((label) => caseOf(label, intent, file, site));
  });
  if (cases.length === 0) throw new InputError(`${folder} holds no cases. List them in a cases.yml beside the pages.`);
  return cases;
}

function readLabels(site: Site, file: string): z.infer<typeof LABELS> {
  let data: unknown;
  try {
    const text = decodeText(site.files.read(file), file).replace(/\r\n?/g, "\n");
    data = parse(text, { maxAliasCount: LIMITS.yamlAliases, schema: "failsafe", logLevel: "error" });
  } catch (error) {
    throw new InputError(`${file} is not valid YAML: ${messageOf(error).replace(/:?\n.*/s, "")}.`);
  }
  const labels = LABELS.safeParse(data);
  if (!labels.success) throw new InputError(`${file} cannot be used:\n${z.prettifyError(labels.error)}`);
  return labels.data;
}

function caseOf(label: z.infer<typeof LABELS>["cases"][number], intent: string, file: string, site: Site): Case {
  const { verdict, keep } = label;
  const page = pageOf(posix.join(posix.dirname(file), label.page.replaceAll("\\", "/")), file, site);
  const faults = label.faults.map(({ quote, problem }) => ({ quotes: quote, problem }));
  if ((verdict === "needs_action") !== faults.length > 0) {
    throw new InputError(`${file}: ${label.page} must list faults if its verdict is needs_action, and only then.`);
  }
  const find = quoteFinder(page.text);
  const stray = [...faults.flatMap(({ quotes }) => quotes), ...keep].find((quote) => find(quote).length === 0);
  if (stray)
    throw new InputError(`${file}: "${clip(oneLine(stray), 80)}" is not in ${label.page}. Copy it from there.`);
  const harms = label.harms.map(({ does, edits: pairs }) => {
    const edits = placeEdits({ page, start: 0, end: page.text.length, ignored: [] }, pairs);
    if ("reason" in edits) throw new InputError(`${file}: the edits of "${does}" do not apply, as ${edits.reason}.`);
    return { does, edits };
  });
  return { page, intent, verdict, faults, keep, harms };
}

function pageOf(path: string, file: string, site: Site): Page {
  if (!site.has(path)) throw new InputError(`${file} names ${path}, which is not in the folder.`);
  try {
    return site.page(path);
  } catch (error) {
    throw error instanceof UnreadablePage ? new InputError(`${file}: ${error.message}`) : error;
  }
}
