import { homedir } from "node:os";
import { join } from "node:path";
import type { Git } from "../git/git.ts";
import { diskAnswers } from "../model/answer-store.ts";
import type { AnswerStore } from "../model/model.ts";

/** Never among the site's files. */
export function answersOnDisk(git: Git | null, env: NodeJS.ProcessEnv): AnswerStore {
  const usersCache = (): string => env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), ".cache");
  return diskAnswers(env.CONTENTHAWK_CACHE_DIR || join(git?.gitDirectory ?? usersCache(), "contenthawk", "answers"));
}
