// The phrases of issue and PR preferences, each of which sets something.
import type { Cursor, Meanings } from "../grammar/cursor.ts";
import { readCount } from "../grammar/numbers.ts";
import { takeIndifference } from "../grammar/reading.ts";
import type { PreferenceInput, Preferences } from "../plan.ts";
import type { FindTemplate } from "./templates.ts";

export interface Setting {
  readonly sets: Partial<Preferences>;
  readonly note?: string;
  /** Why the phrase, though understood, cannot be followed. */
  readonly fault?: string;
  /** It holds even among words that only guide the judge. */
  readonly isPlain?: boolean;
}

export interface Context {
  readonly input: PreferenceInput;
  readonly findTemplate: FindTemplate;
}

type Rule = (cursor: Cursor, context: Context) => Setting | null;

const PR = "pr|prs|pull-request|pull-requests|mr|mrs";
const PRS = [PR, "pull|merge request|requests"];
const ISSUES = "issue|issues|ticket|tickets";
const FOLDER = "folder|folders|directory|directories|dir|section|sections";
const OPEN = "open|create|raise|make|file|send|submit";
const LOGIN = /^@?[a-z\d][\w-]{0,38}(\[bot\]|\/[\w.-]{1,100})?$/i;
const NOT_A_LOGIN =
  /^(me|us|them|it|the|an?|and|to|as|for|someone|somebody|anyone|everyone|whoever|team|authors?|owners?|codeowners|maintainers?|issues?|prs?|each|all|max|up|use|open|no|do|keep|group|bundle|drafts?|assign|request|limit|at|one|\d+)$/;

/** A pattern for each way to say PR, where `PR` stands. */
function withPrs(...patterns: readonly string[]): string[] {
  return patterns.flatMap((pattern) => PRS.map((pr) => pattern.replace("PR", pr)));
}

const FIXED: Meanings<Partial<Preferences>> = [
  [{}, `one|1|a|single separate? ${ISSUES} per|for each|every? page|file|document|rule|post|article`],
  [
    { issuesPerPr: 1 },
    ...withPrs(`one|1|a|single? separate|individual? PR per|for each|every? issue|page|file|fix|rule|post`),
  ],
  [
    { issuesPerPr: 1 },
    ...withPrs("separate|individual PR", "in its own PR"),
    "do not bundle|batch|combine",
    "no bundling|batching",
  ],
  [{ grouping: "none" }, "no grouping", "do not group", "ungrouped"],
  [
    { grouping: "folder" },
    `by|per ${FOLDER}`,
    `in|from the same ${FOLDER}`,
    ...withPrs(`one|1|a|separate PR per|for each|every? ${FOLDER}`),
  ],
  [
    { grouping: "category" },
    "by|per category|categories",
    "in|from the same category",
    ...withPrs("one|1|a|separate PR per|for each|every? category"),
  ],
  [{ draft: true }, "draft|drafts mode?"],
  [
    { draft: false },
    "no|not|never as|a? draft|drafts",
    "non-draft",
    "ready for|to review",
    `do not ${OPEN}|use them? as? draft|drafts`,
  ],
  [
    { reportOnly: true },
    "report-only|issues-only",
    `report|reporting|${ISSUES}|audit|flag only`,
    "only|just report|flag",
    "no|without any? fixes|fixing|changes|edits",
    "do not fix|change|edit anything|them|pages?",
    ...withPrs("no|without any? fix? PR needed|wanted?", `do not ${OPEN}|want|need any? PR`, `never ${OPEN} any? PR`),
  ],
];

const fixed: Rule = (cursor) => {
  const sets = cursor.choose(FIXED);
  return sets && { sets, isPlain: sets.reportOnly };
};

const unlimited: Rule = (cursor, { input }) => {
  const words = [
    "no limit|cap|maximum|max",
    "unlimited",
    "as many issues? as needed|necessary|possible",
    "all at once",
  ];
  return input === "issuePreferences" && cursor.take(...words) ? { sets: { issuesPerRun: null } } : null;
};

const indifferent: Rule = (cursor) => (takeIndifference(cursor) ? { sets: {} } : null);

type Unit = "run" | "pr" | "period" | "other";

const UNITS: Meanings<Unit> = [
  ["run", "per|each|every|a|in|/ each|one|a|any? single|judge? run|batch|pass", "at a time", "at once"],
  ["pr", ...withPrs("per|each|every|a|in|into|to|/ each|one|a|any? single? PR"), "per bundle"],
  ["period", "per|each|every|a|/ day|week|month|sprint", "daily|weekly|monthly", "in total", "total|overall"],
  ["other", "per issue"],
];
/** A number of these is about an issue's wording. */
const WORDING =
  /^(words?|characters?|chars|sentences?|lines?|paragraphs?|examples?|sources?|quotes?|findings?|suggestions?|bullets?)$/;

/** The number is the cap, whatever noun follows. */
const cap: Rule = (cursor, { input }) => {
  const isBelow = cursor.take("fewer|less than", "under|<");
  const first = readCount(cursor);
  if (first === null || WORDING.test(cursor.word())) return null;
  const count =
    (cursor.attempt(() => (cursor.take("to|or|-|–") ? readCount(cursor) : null)) ?? first) - Number(isBelow);
  cursor.take("new|open|related|similar|github|small");
  const countsIssues = cursor.take(ISSUES);
  const countsPrs = !countsIssues && cursor.take(...PRS);
  const beforeNoun = cursor.choose(UNITS);
  const hasNoun = !beforeNoun && !countsIssues && !countsPrs && /^\p{L}+$/u.test(cursor.word());
  if (hasNoun && !cursor.sees("and|but|with|as|by|per|at|or|using|assigned")) cursor.at++;
  cursor.take("max|maximum|open", "at most", "or fewer|less");
  const unit = beforeNoun ?? cursor.choose(UNITS);
  if (count < 1) return { sets: {}, fault: 'The least is 1. To open no PRs, say "report only".' };
  const key = input === "prPreferences" || unit === "pr" ? "issuesPerPr" : "issuesPerRun";
  const isOtherUnit = unit === "period" || (key === "issuesPerPr" && countsPrs);
  const note = isOtherUnit ? `was read as ${count} issues per ${key === "issuesPerPr" ? "PR" : "run"}.` : undefined;
  return { sets: { [key]: count }, note, isPlain: countsIssues || unit === "run" };
};

function takeLogin(cursor: Cursor): string | null {
  const name = cursor.name(1);
  if (!LOGIN.test(name) || NOT_A_LOGIN.test(cursor.word())) return null;
  cursor.at++;
  return name.replace(/^@/, "");
}

function takeLogins(cursor: Cursor): string[] | null {
  const logins: string[] = [];
  const another = (): string | null => {
    const isMarked = cursor.take(",? and|&", ",")
      ? cursor.word().startsWith("@")
      : cursor.word().startsWith("@") || null;
    const login = isMarked === null ? null : takeLogin(cursor);
    // After "and", a bare word is a name only if nothing more follows it.
    return isMarked || /^([,.]|and|&|as|to|for)$/.test(cursor.word()) ? login : null;
  };
  for (let login = takeLogin(cursor); login; login = cursor.attempt(another)) logins.push(login);
  return logins.length > 0 ? logins : null;
}

const people: Rule = (cursor, { input }) => {
  const role = cursor.choose<"assignees" | "reviewers">([
    [
      "assignees",
      `assign|assigned the|all|each|every? them|it|everything|${ISSUES}? to? :?`,
      "assignee|assignees is|are|:|=?",
    ],
    ["reviewers", "reviewer|reviewers is|are|:|=?", "review|reviews|reviewed from|by", "assign reviewer|reviewers :?"],
  ]);
  if (!role && !cursor.take("add|ask|request|have|get|tag|set|with") && !cursor.word().startsWith("@")) return null;
  const logins = takeLogins(cursor);
  const named = cursor.choose<"assignees" | "reviewers">([
    ["assignees", "as the|an? assignee|assignees"],
    ["reviewers", "as the|a? reviewer|reviewers", "to|for|should? a? review|reviews"],
  ]);
  const key = named ?? role;
  if (!logins || !key) return null;
  const isPr = key === "assignees" && input === "prPreferences";
  return { sets: { [key]: logins }, note: isPr ? "assigns the issues. For PRs, name reviewers." : undefined };
};

const template: Rule = (cursor, { input, findTemplate }) => {
  if (cursor.take("no|without a|any? template", "do not use a|any|the template")) return { sets: {} };
  const start = cursor.at;
  const noun = cursor.tokens.slice(start, start + 7).findIndex(({ word }) => /^(template|[,.]|and)$/.test(word));
  const isPath = /\.(md|ya?ml)$/i.test(cursor.name(1));
  if (!isPath && (cursor.word(noun) !== "template" || cursor.sees("use|using|follow|following|with|the|our|a")))
    return null;
  const words = cursor.tokens.slice(start, start + (isPath ? 1 : noun));
  cursor.at += words.length;
  cursor.take("template");
  const after = cursor.attempt(() => {
    const isNamed = cursor.take("called|named|at|in|from|is|:|=");
    const token = cursor.peek();
    cursor.at++;
    return token &&
      token.kind !== "mark" &&
      (isNamed || (words.length === 0 && !/^(and|for|with)$/.test(token.word)) || /[./]/.test(token.text))
      ? token.text
      : null;
  });
  const kinds = words.map(({ word }) => word).join(" ");
  const isPr = /\b(pr|pull request)$/.test(kinds) || (input === "prPreferences" && !/\bissue$/.test(kinds));
  const name =
    after ??
    words
      .filter(({ word }) => !/^(issue|pr|pull|default|standard|existing|usual|github|repo's|repository's)$/.test(word))
      .map(({ text }) => text)
      .join(" ");
  const found = findTemplate(isPr ? "pr" : "issue", isPr && /^request$/i.test(name) ? "" : name);
  return "path" in found
    ? { sets: { [isPr ? "prTemplate" : "issueTemplate"]: found.path } }
    : { sets: {}, fault: found.fault };
};

export const RULES: readonly Rule[] = [fixed, unlimited, people, cap, indifferent, template];

export const SMALL_WORDS: readonly string[] = [
  `${OPEN}|opened|created|filed|bundle|bundled|batch|batches|batched|group|grouped|grouping|combine|split|put|include|fix|fixes`,
  "use|using|follow|following|mark|marked|keep|request|add|limit|limited|cap|capped|stop|after|close|do|allow|want|like",
  "please|thanks|the|a|an|our|my|them|it|they|each|every|all|as|to|of|in|into|at|for|with|should|be|is|are|i|we|would|per",
  "max|maximum|most|only|just|about|around|roughly|exactly|together|related|similar|new|always|run|size|changes|:|=|<=|(|)|-|–",
  `${ISSUES}|pages|files`,
  ...PRS,
  "up to",
  "no|not more than",
  "do not exceed",
  `do not ${OPEN}|bundle|put|include more than`,
  `never ${OPEN}? more than`,
];
