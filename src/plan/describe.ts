import { describeSpec } from "../checks/registry.ts";
import { count } from "../core/text.ts";
import { sayKey, sayScope } from "./phrasing.ts";
import type { Plan, Sentences, Task } from "./plan.ts";

function sayTask(task: Task): string {
  if (task.kind === "check")
    return `${describeSpec(task.check).replace(/\.$/, "")}. This is the check ${task.check.kind}, which needs no model`;
  return task.kind === "model" ? "A model judges each page against the intent" : "The findings come from a file";
}

function sayIssues(plan: Plan): (string | false)[] {
  return [
    "one for each page that needs work",
    plan.issuesPerRun !== null && `at most ${count(plan.issuesPerRun, "issue")} per run`,
    plan.issueTemplate !== null && `from the template ${plan.issueTemplate}`,
    plan.assignees.length > 0 && `assigned to ${plan.assignees.join(", ")}`,
    plan.assignOwners === true && "assigned to each page's owners, with teams mentioned",
    plan.guidance.length > 0 &&
      `as guidance for the judge only: ${plan.guidance.map((words) => `"${words}"`).join(", ")}`,
  ];
}

function sayPrs(plan: Plan): (string | false)[] {
  if (plan.reportOnly) return ["none, as the campaign only reports"];
  if (plan.task.kind === "check" && plan.task.check.reportOnly) return ["none, as this check only reports"];
  return [
    `at most ${count(plan.issuesPerPr, "issue")} per PR`,
    plan.maxOpenPrs !== undefined && `at most ${count(plan.maxOpenPrs, "PR")} open at a time`,
    plan.grouping !== "none" && `grouped by ${plan.grouping}`,
    plan.draft && "opened as drafts",
    plan.prTemplate !== null && `from the template ${plan.prTemplate}`,
    plan.reviewers.length > 0 && `for review by ${plan.reviewers.join(", ")}`,
  ];
}

/** How each sentence was read, in plain text. */
export function describePlan(plan: Plan): { subject: string; reading: string }[] {
  const onlyWhere = plan.task.kind === "model" && plan.task.onlyWhere;
  const rows: [string, keyof Sentences, (string | false | undefined)[]][] = [
    ["Task", "intent", [sayTask(plan.task)]],
    ["Scope", "scope", [sayScope(plan.scope), onlyWhere && `of these, only where the judge finds: "${onlyWhere}"`]],
    ["Order", "priority", [plan.order.map(sayKey).join(", then "), "ties by path"]],
    ["Issues", "issuePreferences", sayIssues(plan)],
    ["Pull requests", "prPreferences", sayPrs(plan)],
  ];
  return rows.map(([subject, input, parts]) => {
    const text = parts.filter(Boolean).join("; ");
    const byModel = plan.reworded[input] === undefined ? "" : " A model helped to read this sentence, so check it.";
    return { subject, reading: `${text.charAt(0).toUpperCase()}${text.slice(1)}.${byModel}` };
  });
}
