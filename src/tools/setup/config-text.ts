import { type Config, DEFAULT_CONFIG } from "../../config/config.ts";

/** What a look at the site suggests. */
export interface Suggestions {
  readonly exclude?: readonly string[];
  /** Written as a comment: while it is not set, a folder that is added later is found too. */
  readonly contentRoots?: readonly string[];
  readonly keys?: Partial<Config["keys"]>;
}

const SHOWN: Partial<Record<keyof Config, string>> = {
  maxOpenIssues: "The most issues that one campaign keeps open.",
  issuesPerPr: "Issues in one fix PR, unless the campaign says otherwise.",
  prsPerRun: "The most fix PRs that one run opens.",
  dashboard: "Keep a dashboard issue.",
  codeowners: "Ask the pages' CODEOWNERS to review fixes.",
  setLastUpdated: "A fix also sets the page's last-updated field, if it has one.",
};

/** Defaults are written as comments, so that a later version may change them. */
export function configText({ exclude = [], contentRoots = [], keys = {} }: Suggestions): string {
  const list = (items: readonly string[]): string => `[${items.map((item) => JSON.stringify(item)).join(", ")}]`;
  const roles = Object.entries(keys).map(([role, names]) => `  ${role}: ${list(names)}`);
  const sections = [
    "# ContentHawk's settings, all optional. Models and their keys are never set here.",
    `# Folders whose pages are served from the site's root. They are detected unless this is set.\n# contentRoots: ${list(contentRoots)}`,
    `# Pages that no campaign lists.\n${exclude.length > 0 ? "" : "# "}exclude: ${list(exclude)}`,
    "# The site's own front-matter keys, tried before the usual ones.\n" +
      (roles.length > 0 ? ["keys:", ...roles].join("\n") : "# keys:\n#   lastUpdated: [reviewed]"),
    ...Object.entries(SHOWN).map(([name, help]) => `# ${help}\n# ${name}: ${DEFAULT_CONFIG[name as keyof Config]}`),
  ];
  return `${sections.join("\n\n")}\n`;
}
