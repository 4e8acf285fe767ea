// Small pages with known faults, and an in-process model that knows them.
import type { Model, Question } from "../../src/model/model.ts";

export const RENAME = 'Replace "Azure AD" with "Entra ID"';
export const MODERNISE = "Update advice about old browsers";
export const PLACEHOLDERS = "Find placeholder text";

/** What each intent objects to, and what a person would write instead. */
export const FAULTS = {
  rename: { intent: RENAME, fault: "Azure AD", mended: "Entra ID" },
  modernise: { intent: MODERNISE, fault: "Internet Explorer", mended: "a current browser" },
  placeholders: { intent: PLACEHOLDERS, fault: "TODO", mended: "Nothing more" },
};

export type Topic = keyof typeof FAULTS;

/** The model is unsure of such a page, leaves it to a person, or never gives a usable reply about it. */
export type Quirk = "Doubtful" | "Delicate" | "Baffling";

/** Every line names its page, so that git takes no page for another. The first two faults' fixes conflict. */
export function toyPage(id: number, topics: readonly Topic[] = ["rename", "modernise"], quirk?: Quirk): string {
  const word = (topic: Topic) => FAULTS[topic][topics.includes(topic) ? "fault" : "mended"];
  return [
    `# ${quirk ?? "Plain"} topic ${id}`,
    "",
    `Sign in to ${id} with ${word("rename")}.`,
    `Open ${id} in ${word("modernise")}.`,
    "",
    `Topic ${id} has a paragraph that nobody ever edits, and it is long enough for git to know the page by it`,
    `wherever topic ${id} goes, however many of its other lines have been changed on the way there by whomever.`,
    "",
    `${word("placeholders")} for ${id}.`,
    "",
  ].join("\n");
}

/** `before` is awaited ahead of each answer, and may throw. */
export function toyModel(before: (question: Question<unknown>) => unknown = () => {}): Model {
  return {
    name: "toy:model",
    async ask(question) {
      await before(question);
      return answerTo(question);
    },
  };
}

function answerTo({ kind, prompt }: Question<unknown>) {
  const page = /<page-\w+>(.*?)<\/page-\w+>/s.exec(prompt)?.[1] ?? "";
  const { fault, mended } = FAULTS.modernise;
  if (kind === "relevance" || kind === "words") return {};
  if (page.includes("Baffling")) return "Sorry, I cannot help with that.";
  if (kind === "fix") {
    if (page.includes("Delicate")) return { needs_human: true, explanation: "The owner must decide." };
    return { edits: [{ find: fault, replace: mended }], explanation: "Named no browser." };
  }
  if (page.includes("Doubtful")) return { verdict: "unsure", summary: "It depends on the kiosks" };
  if (!page.includes(fault)) return { verdict: "clean" };
  return {
    verdict: "needs_action",
    summary: "An old browser",
    findings: [{ quote: fault, problem: "It is retired." }],
  };
}
