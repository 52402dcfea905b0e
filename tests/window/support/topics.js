/** A small library whose suggestions are beyond doubt: each topic has its own words and tags. */

export const TOPICS = {
  crate: { title: 'Rust borrow checker lifetimes', tags: ['rust', 'programming'] },
  loaf: { title: 'Baking sourdough bread loaves', tags: ['baking', 'food'] },
  race: { title: 'Running marathon training shoes', tags: ['running', 'sport'] },
};

export const urlOf = (name) => `https://example.org/${name}`;

/** Twelve tagged pages on each topic, then these untagged ones, such as `loaf-1`, oldest first. */
export function pagesWithBacklog(...backlog) {
  const tagged = Array.from({ length: 12 }, (_, number) =>
    Object.entries(TOPICS).map(([name, topic]) => ({ url: urlOf(`${name}/${number}`), ...topic })),
  );
  const untagged = backlog.map((name) => ({
    url: urlOf(name),
    title: TOPICS[name.split('-')[0]].title,
  }));
  return [...tagged.flat(), ...untagged].map((page, index) => ({
    ...page,
    added: new Date(Date.UTC(2020, index)).toISOString(),
  }));
}
