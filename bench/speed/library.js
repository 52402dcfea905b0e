/** A made-up library: topics with words, tags and a host of their own. A fifth is untagged. */

const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((first) => [...'aiou'].map((last) => first + last));

function word(number) {
  const digits = [1, SYLLABLES.length, SYLLABLES.length ** 2];
  return digits.map((unit) => SYLLABLES[Math.floor(number / unit) % SYLLABLES.length]).join('');
}

/** The pages as JSON Lines, the same on every run. */
export function generate(count) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  // Low numbers come up most, as words and tags do.
  const skewed = (limit) => Math.floor(limit ** random()) - 1;
  const some = (length, make) => Array.from({ length }, make);
  const page = (_, number) => {
    const topic = skewed(10 * Math.sqrt(count));
    const own = () => word(topic * 20 + skewed(20));
    const any = () => (random() < 0.5 ? own() : word(skewed(50_000)));
    return {
      url: `https://${word(topic)}.example.org/${any()}/${number}`,
      title: some(7, any).join(' '),
      description: number % 3 === 0 ? some(25, any).join(' ') : '',
      tags: number % 5 === 0 ? [] : [word(topic * 20), own(), word(skewed(100))],
      folders: [[word(topic % 12), word(topic)]],
      added: new Date(1.2e12 + (number * 5e11) / count).toISOString(),
    };
  };
  return some(count, page)
    .map((it) => `${JSON.stringify(it)}\n`)
    .join('');
}
