import { escapeLog, withoutSecrets } from "../../core/escape.ts";
import type { Log } from "../../core/log.ts";
import { formatNumber, progressBar } from "../../core/text.ts";

const REDRAW_MS = 100;

export interface TerminalLog extends Log {
  error(message: string): void;
  /** Takes the progress bar down. */
  clear(): void;
}

/** A warning is given once, however many stages come upon its cause. The bar is drawn only on a terminal. */
export function terminalLog(stream: Pick<NodeJS.WriteStream, "isTTY" | "write">, env: NodeJS.ProcessEnv): TerminalLog {
  const warned = new Set<string>();
  let drawnAt = 0;

  const clear = (): void => {
    if (drawnAt > 0) stream.write("\r\x1b[2K");
    drawnAt = 0;
  };
  const say = (message: string): void => {
    clear();
    stream.write(`${escapeLog(withoutSecrets(message, env))}\n`);
  };

  return {
    clear,
    info: say,
    error: (message) => say(`error: ${message}`),
    warn(message) {
      if (!warned.has(message)) say(`warning: ${message}`);
      warned.add(message);
    },
    progress(task, done, total) {
      if (!stream.isTTY || Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      stream.write(`\r\x1b[2K${task} ${progressBar(done, total)} ${formatNumber(done)} of ${formatNumber(total)}`);
    },
  };
}
