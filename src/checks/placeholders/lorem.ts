import type { Range } from "../../site/page.ts";

/** From the usual passage, its source in Cicero and the common generators, less what a living language also uses. */
const WORDS = `lorem ipsum amet consectetur consectetuer adipiscing adipisicing adipisci elit eiusmod tempor incididunt
  labore aliqua enim minim veniam quis nostrud exercitation ullamco laboris nisi aliquip commodo consequat duis aute
  irure reprehenderit voluptate velit cillum fugiat pariatur excepteur sint occaecat cupidatat proident officia deserunt
  mollit laborum perspiciatis omnis natus voluptatem accusantium doloremque laudantium totam aperiam eaque ipsa quae
  veritatis architecto beatae vitae explicabo ipsam quia voluptas aspernatur odit fugit consequuntur ratione nesciunt neque
  quisquam dolorem numquam eius incidunt magnam aliquam quaerat nostrum exercitationem ullam corporis suscipit laboriosam
  aliquid commodi consequatur autem eum iure quam nihil molestiae illum accusamus iusto dignissimos ducimus blanditiis
  praesentium voluptatum deleniti atque corrupti molestias excepturi occaecati cupiditate similique mollitia dolorum harum
  quidem rerum facilis distinctio nobis eligendi impedit placeat facere possimus assumenda repellendus temporibus quibusdam
  officiis debitis necessitatibus saepe eveniet voluptates repudiandae recusandae itaque earum tenetur delectus reiciendis
  voluptatibus maiores perferendis doloribus asperiores repellat accumsan aenean aliquet arcu auctor augue bibendum blandit
  condimentum congue convallis cubilia curabitur cursus dapibus diam dictum dictumst dignissim donec efficitur egestas eget
  eleifend elementum erat etiam euismod facilisi facilisis faucibus felis fermentum feugiat finibus fringilla fusce gravida
  habitasse hendrerit iaculis imperdiet interdum lacinia lacus laoreet lectus ligula lobortis luctus maecenas malesuada
  mattis mauris metus mollis morbi nascetur natoque nibh nisl nullam nunc orci parturient pellentesque penatibus pharetra
  phasellus placerat porttitor posuere praesent pretium proin pulvinar purus quisque rhoncus ridiculus risus rutrum sagittis
  sapien scelerisque semper senectus sodales sollicitudin suspendisse tellus tempus tincidunt tortor tristique turpis
  ullamcorper ultrices ultricies varius vehicula venenatis vestibulum vivamus viverra volutpat vulputate consetetur
  sadipscing elitr nonumy nonummy eirmod invidunt aliquyam voluptua accusam rebum stet clita kasd gubergren takimata`.split(
  /\s+/,
);

/** These count only beside the others, as English, Italian or Spanish has them too. */
const SHARED =
  "sed magna dolor dolore dolores sit nulla culpa sunt esse odio libero justo massa porta urna ornare".split(" ");

const LATIN = new Set(WORDS);
const WORD = new RegExp(String.raw`\b(?:${[...WORDS, ...SHARED].join("|")})\b`, "gi");
const MAX_WORDS_BETWEEN = 3;
const BLANK_LINE = /\n[\s>]*\n/;

export function loremWords(text: string): Range[] {
  // `matchAll` copies its pattern, and this one is long.
  if (text.search(WORD) === -1) return [];
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ start: index, end: index + word.length }));
}

/** The runs of these words that can only be filler. No run leaves its paragraph. */
export function loremRuns(text: string, words: readonly Range[]): Range[][] {
  const runs: Range[][] = [];
  for (const word of words) {
    const run = runs.at(-1);
    if (run && areNear(text.slice(run.at(-1)?.end, word.start))) run.push(word);
    else runs.push([word]);
  }
  return runs.filter((run) => isFiller(run.map(({ start, end }) => text.slice(start, end).toLowerCase())));
}

export function inOneParagraph(between: string): boolean {
  return between.length < 200 && !BLANK_LINE.test(between);
}

function areNear(between: string): boolean {
  return inOneParagraph(between) && (between.match(/\p{L}+/gu)?.length ?? 0) <= MAX_WORDS_BETWEEN;
}

function isFiller(words: readonly string[]): boolean {
  const distinct = [...new Set(words)];
  const latin = distinct.filter((word) => LATIN.has(word)).length;
  return latin >= 3 || (latin === 2 && distinct.length >= 3) || /lorem ipsum|dolor sit amet/.test(words.join(" "));
}
