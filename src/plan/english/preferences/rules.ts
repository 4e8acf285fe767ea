import type { Meanings } from "../../../grammar/cursor.ts";
import { readCount } from "../../../grammar/numbers.ts";
import { takeIndifference } from "../../../grammar/reading.ts";
import type { Preferences } from "../../plan.ts";
import { cap } from "./cap.ts";
import { people } from "./people.ts";
import { FOLDER, ISSUES, PRS, type Rule, type Setting, withPrs } from "./setting.ts";
import { template } from "./template-name.ts";

const OPEN = "open|create|raise|make|file|send|submit";
const OWNERS = "owner|owners|codeowner|codeowners|code-owners";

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
  [{}, "unassigned", "no assignee|assignees", "do not assign them|anyone|anybody|issues"],
  [{ grouping: "none" }, "no grouping", "do not group", "ungrouped"],
  [
    { grouping: "folder" },
    `by|per ${FOLDER}`,
    `in|from the same ${FOLDER}`,
    ...withPrs(`one|1|a|separate single? PR per|for each|every? ${FOLDER}`),
  ],
  [
    { grouping: "category" },
    "by|per category|categories",
    "in|from the same category",
    ...withPrs("one|1|a|separate PR per|for each|every? category"),
  ],
  [
    { grouping: "owner" },
    `by|per code|page? ${OWNERS}`,
    ...withPrs(`one|1|a|separate PR per|for each|every? code|page? ${OWNERS}`),
  ],
  [
    { assignOwners: true },
    `assign|assigned the|all|each|every? them|it|everything|${ISSUES}? to? the|its|their|each? page|pages|page's|pages'? code? ${OWNERS}`,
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
  // "Report only 5 issues" and "flag only the pages" are about something else.
  const goesOn = sets?.reportOnly && (cursor.sees("the|a|pages|files|up|at") || readCount(cursor) !== null);
  return sets && !goesOn ? { sets } : null;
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

/** Common wishes that set nothing as they stand. */
const vague: Rule = (cursor) => {
  const setting = cursor.choose<Setting>([
    [
      { sets: { grouping: "folder" }, note: "was read as grouping by folder." },
      `group|bundle related|similar changes|fixes|pages|files|${ISSUES} together?`,
    ],
    [
      { sets: {}, fault: 'A PR holds a set number of issues. Give a large one, such as "30 issues per PR".' },
      ...withPrs(
        "all|everything in|into one|a single|big? PR",
        "one|a single|big? PR for everything",
        "one|a single|big PR",
      ),
    ],
    [
      { sets: {}, fault: "A campaign does not know who you are. Give your login, such as @octocat." },
      "assign them? to me",
    ],
  ]);
  return cursor.sees(".|,|and|please") || cursor.done ? setting : null;
};

const indifferent: Rule = (cursor) => (takeIndifference(cursor) ? { sets: {} } : null);

export const RULES: readonly Rule[] = [fixed, vague, unlimited, people, cap, indifferent, template];

export const SMALL_WORDS: readonly string[] = [
  `${OPEN}|opened|created|filed|bundle|bundled|batch|batches|batched|group|grouped|grouping|combine|split|put|include|fix|fixes`,
  "use|using|follow|following|mark|marked|keep|request|add|limit|limited|cap|capped|stop|after|close|do|allow|want|like",
  "please|thanks|the|a|an|our|my|them|it|they|each|every|all|as|to|of|in|into|at|for|with|should|be|is|are|i|we|would|per",
  "max|maximum|most|only|just|about|around|roughly|exactly|together|related|similar|new|small|smaller|always|run|size|changes|:|=|<=|(|)|-|–",
  `${ISSUES}|pages|files`,
  ...PRS,
  "up to",
  "contain|contains|hold|have|cover|covers|address|resolve|closes|report",
  ...withPrs("one|a PR for|per every|each?"),
  "no|not more than",
  "do not exceed",
  `do not ${OPEN}|bundle|put|include more than`,
  `never ${OPEN}? more than`,
];
