import { type Cursor, type Meanings, wordSet } from "../../../grammar/cursor.ts";
import { ISSUES, type Rule } from "./setting.ts";

type Role = "assignees" | "reviewers";

const LOGIN = /^@?[a-z\d][\w-]{0,38}(\[bot\]|\/[\w.-]{1,100})?$/i;
/** Each could be a login, and with an @ it is one. */
const EVERYDAY = wordSet(`me myself us them it the a an and to as for someone somebody anyone everyone nobody none no
  whoever team author authors owner owners codeowners maintainer maintainers issue issues pr prs each all max up use open
  do keep group bundle draft drafts assign request limit at one please thanks ungrouped unlimited report-only`);

const BEFORE_NAMES: Meanings<Role> = [
  [
    "assignees",
    `assign|assigned the|all|each|every? them|it|everything|${ISSUES}? to? :?`,
    "assignee|assignees is|are|:|=?",
  ],
  ["reviewers", "assign? reviewer|reviewers is|are|:|=?", "review|reviews|reviewed from|by"],
];
const AFTER_NAMES: Meanings<Role> = [
  ["assignees", "as the|an? assignee|assignees"],
  ["reviewers", "as the|a? reviewer|reviewers", "to|for|should? a? review|reviews"],
];

function takeLogin(cursor: Cursor): string | null {
  const name = cursor.name(1);
  if (!LOGIN.test(name) || EVERYDAY.has(cursor.word()) || /^\d+$/.test(name)) return null;
  cursor.at++;
  return name.replace(/^@/, "");
}

/** After "and", a word without an @ is a name only if no clause goes on from it. */
function takeAnother(cursor: Cursor): string | null {
  const isListed = cursor.take(",? and|&", ",");
  const isMarked = cursor.word().startsWith("@");
  const login = isListed || isMarked ? takeLogin(cursor) : null;
  return isMarked || /^([,.&]|and|as|to|for)$/.test(cursor.word()) ? login : null;
}

/** "Assign to ana and @bo", "ask @acme/docs to review". */
export const people: Rule = (cursor, { input }) => {
  const before = cursor.choose(BEFORE_NAMES);
  if (!before && !cursor.take("add|ask|request|have|get|tag|set|with") && !cursor.word().startsWith("@")) return null;
  const first = takeLogin(cursor);
  if (first === null) return null;
  const logins = [first, ...cursor.repeat(() => takeAnother(cursor))];
  const part = cursor.choose(AFTER_NAMES) ?? before;
  const isMisplaced = part === "assignees" && input === "prPreferences";
  return (
    part && { sets: { [part]: logins }, note: isMisplaced ? "assigns the issues. For PRs, name reviewers." : undefined }
  );
};
