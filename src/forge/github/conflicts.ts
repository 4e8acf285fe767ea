import { Interrupted } from "../../core/errors.ts";
import type { Branch, Pull, Tracker } from "../forge.ts";
import type { Api } from "./api.ts";
import { createMemo } from "./memo.ts";
import type { Objects } from "./objects.ts";
import type { Refs } from "./refs.ts";

export function conflictChecker(api: Api, refs: Refs, objects: Objects): Tracker["conflicts"] {
  const answers = createMemo<boolean>(1000);
  const lookUsedBy = new Map<number, Branch>();

  /** Null while GitHub works it out, which it starts to do when first asked. */
  async function ask(pull: Pull): Promise<boolean | null> {
    const { state, head, mergeable = null } = await api.read(`pulls/${pull.number}`);
    if (state !== "open") return false;
    return mergeable === null || head.sha !== pull.head ? null : !mergeable;
  }

  async function conflicts(pull: Pull, defaultTip: string): Promise<boolean> {
    if (objects.isKnownChild(pull.head, defaultTip)) return false;
    try {
      return (await api.lookFor(() => ask(pull))) ?? false;
    } catch (error) {
      if (error instanceof Interrupted) return false;
      throw error;
    }
  }

  /** One look at the default branch serves each PR once. To be asked again is a reason to look again. */
  async function defaultTipFor({ number }: Pull): Promise<string> {
    const last = await refs.lastDefaultBranch();
    const branch = lookUsedBy.get(number) === last ? await refs.defaultBranch() : last;
    lookUsedBy.set(number, branch);
    return branch.commit;
  }

  return async (pull) => {
    if (pull.state !== "open") return false;
    const defaultTip = await defaultTipFor(pull);
    return answers.get(`${pull.head} ${defaultTip}`, () => conflicts(pull, defaultTip));
  };
}
