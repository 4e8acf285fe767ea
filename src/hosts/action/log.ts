import * as core from "@actions/core";
import { escapeLog, withoutSecrets } from "../../core/escape.ts";
import type { Log } from "../../core/log.ts";
import { formatNumber } from "../../core/text.ts";

const PROGRESS_EVERY_MS = 30_000;

export function loggable(message: string): string {
  return escapeLog(withoutSecrets(message, process.env));
}

const warned = new Set<string>();
let progressAt = Date.now();

export const actionLog: Log = {
  info: (message) => core.info(loggable(message)),
  warn(message) {
    if (!warned.has(message)) core.warning(loggable(message));
    warned.add(message);
  },
  progress(task, done, total) {
    if (Date.now() - progressAt < PROGRESS_EVERY_MS) return;
    progressAt = Date.now();
    core.info(`${task}: ${formatNumber(done)} of ${formatNumber(total)}`);
  },
};
