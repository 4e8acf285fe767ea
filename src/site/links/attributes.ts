import type { Range } from "../page.ts";

const VALUE = /= ?(?:\{? ?(["'])([^\r\n]{0,2000}?)\1|([\w./#-]{1,500})(?=[ >]))/dy;

/**
 * The values of attributes whose name matches `name`, a sticky look-behind. Looking for "=" first is several times as
 * fast as one pattern over the page.
 */
export function attributeValues(text: string, name: RegExp): Range[] {
  const values: Range[] = [];
  for (let at = text.indexOf("="); at !== -1; at = text.indexOf("=", at + 1)) {
    name.lastIndex = VALUE.lastIndex = at;
    const indices = name.test(text) ? VALUE.exec(text)?.indices : undefined;
    const [start, end] = indices?.[2] ?? indices?.[3] ?? [];
    if (start !== undefined && end !== undefined) values.push({ start, end });
  }
  return values;
}
