/** A failure that we foresaw. Its message names the cause and the remedy, and is shown without a stack trace. */
export class ContentHawkError extends Error {
  constructor(message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = new.target.name;
  }
}

/** What the user typed or saved cannot be used. */
export class InputError extends ContentHawkError {}

/** A file in an encoding that could only be guessed. */
export class NotText extends InputError {
  constructor(name: string) {
    super(`${name} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** No page can succeed: a bad key, a spent quota, a missing permission. It stops the run and touches no row. */
export class SystemicError extends ContentHawkError {}

/** A service kept failing through its retries. It blames no page, and a later run may well succeed. */
export class PassingError extends ContentHawkError {}

/** One page got no answer, as with an unusable reply or a failed search. It counts an attempt, and other pages go on. */
export class PageError extends ContentHawkError {}

/** A page that no attempt will read: not UTF-8, past a limit, or a link that leaves the repository. */
export class UnreadablePage extends PageError {
  readonly path: string;
  readonly reason: string;

  constructor(path: string, reason: string) {
    super(`${path} was not read: ${reason}`);
    this.path = path;
    this.reason = reason;
  }
}

/** For questions about other pages. One that cannot be read is null here, and is reported when its own turn comes. */
export function ifReadable<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadablePage || error instanceof NotText) return null;
    throw error;
  }
}

/** A budget, a deadline or a signal ended the run early. Progress is saved and the run succeeds. */
export class Interrupted extends ContentHawkError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
