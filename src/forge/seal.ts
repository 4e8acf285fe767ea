// An author's name cannot tell our commits from a person's: the command line commits as its user. So a commit names
// its own tree in a trailer, which stops being true as soon as someone amends or rebases it.
const TRAILER = "ContentHawk-Tree";

export function sealMessage(message: string, tree: string): string {
  return `${message.trimEnd()}\n\n${TRAILER}: ${tree}\n`;
}

export function isSealed(message: string, tree: string): boolean {
  return message.trimEnd().endsWith(`\n${TRAILER}: ${tree}`);
}
