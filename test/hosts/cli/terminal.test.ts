import { expect, test } from "vitest";
import { terminalLog } from "../../../src/hosts/cli/terminal.ts";

function transcript(isTTY: boolean): string {
  let text = "";
  const write = (chunk: string) => {
    text += chunk;
    return true;
  };
  const log = terminalLog({ isTTY, write }, {});
  log.progress("Judging", 500, 2_000);
  log.warn("Odd \x1b[31mpage");
  log.warn("Odd \x1b[31mpage");
  return text;
}

test("a terminal gets a progress bar, which makes way for messages", () => {
  expect(transcript(true)).toBe(
    "\r\x1b[2KJudging █████░░░░░░░░░░░░░░░ 25% 500 of 2,000\r\x1b[2Kwarning: Odd [31mpage\n",
  );
});

test("a pipe gets each warning once, and no escape sequence", () => {
  expect(transcript(false)).toBe("warning: Odd [31mpage\n");
});
