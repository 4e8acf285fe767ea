const PARTIAL = /(?:^|\/)(?:_?(?:includes?|partials?|reusables?|snippets?)\/|_(?!index\.)[^/]+$)/i;

/** Whether a file is, by the common conventions, a fragment that other pages include. */
export function isPartial(path: string): boolean {
  return PARTIAL.test(path);
}
