/** Where a run talks to its user. Hosts make each message inert, so callers may pass outside text as it is. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
  progress(task: string, done: number, total: number): void;
}

export const silentLog: Log = { info() {}, warn() {}, progress() {} };
