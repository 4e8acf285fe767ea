import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ANSWER_LIFE_MS } from "./cache.ts";
import type { AnswerStore, StoredAnswer } from "./model.ts";

const OUR_FILE = /^[0-9a-f]{64}\.json(\.[0-9a-f-]{36})?$/;

export function memoryAnswers(): AnswerStore {
  const answers = new Map<string, StoredAnswer>();
  return { get: (key) => answers.get(key), put: (answer) => void answers.set(answer.key, answer) };
}

/** One file for each answer, renamed into place, so that two processes need no lock and never read half of one. */
export function diskAnswers(directory: string): AnswerStore {
  const fileOf = (key: string): string => join(directory, `${encodeURIComponent(key)}.json`);
  let isPrepared = false;
  return {
    get(key) {
      try {
        const answer: StoredAnswer = JSON.parse(readFileSync(fileOf(key), "utf8"));
        return answer.key === key ? answer : undefined;
      } catch {
        // Missing or damaged: either way the question is asked again.
        return undefined;
      }
    },
    put(answer) {
      if (!isPrepared) {
        mkdirSync(directory, { recursive: true });
        isPrepared = true;
        removeLapsed(directory);
      }
      const draft = `${fileOf(answer.key)}.${randomUUID()}`;
      writeFileSync(draft, JSON.stringify(answer));
      renameSync(draft, fileOf(answer.key));
    },
  };
}

function removeLapsed(directory: string): void {
  for (const name of readdirSync(directory).filter((name) => OUR_FILE.test(name))) {
    const file = join(directory, name);
    const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
    if (written !== undefined && Date.now() - written > ANSWER_LIFE_MS) rmSync(file, { force: true });
  }
}
