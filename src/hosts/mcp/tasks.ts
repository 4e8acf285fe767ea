// What a reply holds of the open tasks. An agent remembers earlier replies, and pays for every byte of this one.

/** Codex cuts the middle out of a tool's result past 40,000 bytes. */
export const MAX_REPLY_BYTES = 39_000;
/** The rest of a reply is for the log. */
export const MAX_TASK_BYTES = 36_000;

export interface Task {
  readonly id: number;
  readonly kind: string;
  readonly page: string | null;
  readonly instructions: string;
  readonly prompt: string;
  readonly answerSchema: object;
}

export interface Handout {
  /** The oldest open task, and as many new ones as fit beside it. What was sent before is only referred to. */
  pick(open: readonly Task[]): { readonly task?: Task; readonly more?: readonly Task[] };
  /** Sends everything in full again, for an agent that may have lost its context. */
  forget(): void;
}

export function openHandout(): Handout {
  const sent = new Set<number>();
  const firstWith = new Map<string, number>();

  function shortened(task: Task): Task {
    const [instructions, schema] = partsOf(task).map((text) => firstWith.get(text) ?? task.id);
    return {
      ...task,
      ...(instructions !== task.id && { instructions: `As in task ${instructions}.` }),
      ...(schema !== task.id && { answerSchema: { description: `As in task ${schema}.` } }),
    };
  }

  return {
    pick(open) {
      const picked: Task[] = [];
      for (const task of open.filter(({ id }, position) => position === 0 || !sent.has(id))) {
        const short = shortened(task);
        if (picked.length > 0 && bytesOf([...picked, short]) > MAX_TASK_BYTES) continue;
        picked.push(short);
        sent.add(task.id);
        for (const text of partsOf(task)) if (!firstWith.has(text)) firstWith.set(text, task.id);
      }
      const [task, ...more] = picked;
      return { task, ...(more.length > 0 && { more }) };
    },
    forget() {
      sent.clear();
      firstWith.clear();
    },
  };
}

function partsOf({ instructions, answerSchema }: Task): string[] {
  return [instructions, JSON.stringify(answerSchema)];
}

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
