/** The languages that sites are commonly translated into, and the country codes that some use for them. */
const CODES = new Set(
  `af am ar az be bg bn br bs ca cn cs cy cz da de dk el em en eo es et eu fa fi fil fr ga gl gr gu he hi hr hu hy id is
  it ja jp ka kk km kn ko kr ku ky lo lt lv mk ml mn mr ms my nb ne nl nn no pa pcm pl pt ro ru si sk sl sq sr sv sw ta te
  tg th tl tr tw ua uk ur uz vi vn yo zh zu`.split(/\s+/),
);

/** Whether a name is a language's code, such as `de`, `pt-BR`, `zh_Hans` or `es-419`. */
export function isLanguage(name: string): boolean {
  const [, code = ""] = /^([a-z]{2,3})(?:[-_](?:[a-z]{2}|han[st]|latn|cyrl|\d{3}))?$/i.exec(name) ?? [];
  return CODES.has(code.toLowerCase());
}
