import type { Hit } from "./terms.ts";

const SCHEME = /^https?(?::\/{0,2})?$/;
/** Such a host rarely has a certificate: a loopback or private address, a name with no dot, or a local name. */
const LOCAL_HOST =
  /^https?:\/\/(?:[^\s/@]*@)?(?:(?:0|10|127|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|\[::1?\]|(?:[\w.-]+\.(?:local|localhost|internal|test)|[\w-]+)(?![\w-]|\.\w))/i;
const INSIDE_ADDRESS = /:\/\/[^\s<>()[\]"'`,|]*[/=?#]$/;
/** An XML namespace is compared letter by letter, and never fetched. */
const NAMESPACE = /\bxmlns(?::[\w-]+)?=["']$/;

/** Whether a term that starts an address has matched one that would stop working if it changed. */
export function isFixedAddress(text: string, { start, pair: { from } }: Hit): boolean {
  if (!/^https?(?::|$)/.test(from)) return false;
  const before = text.slice(Math.max(0, start - 500), start);
  if (INSIDE_ADDRESS.test(before)) return true;
  return SCHEME.test(from) && (NAMESPACE.test(before) || LOCAL_HOST.test(text.slice(start, start + 300)));
}
