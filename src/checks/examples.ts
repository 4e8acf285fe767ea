import { DEFAULT_CONFIG } from "../config/config.ts";
import { UnreadablePage } from "../core/errors.ts";
import type { FileSource } from "../core/files.ts";
import { openSite } from "../site/open-site.ts";
import { checkAuditor } from "./auditor.ts";
import type { Check, CheckEnvironment, Example } from "./define.ts";
import { recogniseCheck, specOf } from "./registry.ts";

/** How an example came out otherwise than it says, or null. It runs on a site that holds only its own files. */
export async function faultIn(
  check: Check,
  { intent, options = {}, page, path = "page.md", files, lines, fixed }: Example,
  environment: Omit<CheckEnvironment, "site" | "pages">,
): Promise<string | null> {
  const spec = intent === undefined ? specOf(check, options) : recogniseCheck(intent);
  if (spec?.kind !== check.id) return `its intent is read as ${spec?.kind ?? "no check"}`;
  const site = openSite(filesOf({ ...files, [path]: page }), {
    config: DEFAULT_CONFIG,
    history: null,
    log: environment.log,
  });
  const auditor = await checkAuditor(check, spec, { ...environment, site, pages: [path] });

  const found = (await auditor.judge(site.page(path))).findings.map(({ line }) => line);
  if (found.join() !== lines.join()) return `its findings are on the lines [${found}], not [${lines}]`;
  const fix = await auditor.fix({ page: site.page(path), report: "", comments: [] });
  const after = fix.kind === "edited" ? fix.text : page;
  return after === (fixed ?? page) ? null : `after its fix, the page is ${JSON.stringify(after)}`;
}

function filesOf(texts: Readonly<Record<string, string>>): FileSource {
  return {
    paths: Object.keys(texts).sort(),
    links: [],
    read(path) {
      const text = texts[path];
      if (text === undefined) throw new UnreadablePage(path, "there is no such file");
      return Buffer.from(text);
    },
  };
}
