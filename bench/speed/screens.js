/** The real window: from a key or a click to the frame that shows its result. Repeats give medians. */
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../../tests/window/support/app.js';

const ROUNDS = 15;
/** A quick user's pace, which leaves whatever a key sets off still running. */
const BETWEEN_KEYS_MS = 150;
const IDLE_SECONDS = 10;

/** Runs in the page. Times from the last input until the text under `selector` is new. */
function watch(selector) {
  const text = () => Array.from(document.querySelectorAll(selector), (it) => it.textContent).join();
  const [before, listening] = [text(), new AbortController()];
  let since;
  globalThis.took = null;
  for (const input of ['keydown', 'click', 'scroll']) {
    const options = { capture: true, signal: listening.signal };
    addEventListener(input, () => (since ??= performance.now()), options);
  }
  new MutationObserver((_, observer) => {
    if (since === undefined || [before, ''].includes(text())) return;
    observer.disconnect();
    listening.abort();
    requestAnimationFrame(() => (globalThis.took = performance.now() - since));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

class Stopwatch {
  #app;
  #times = new Map();

  constructor(app) {
    this.#app = app;
  }

  note(name, took) {
    this.#times.set(name, [...(this.#times.get(name) ?? []), took]);
  }

  async time(name, selector, act) {
    const { driver } = this.#app;
    await driver.executeScript(watch, selector);
    await act();
    await sleep(BETWEEN_KEYS_MS);
    const took = () => driver.executeScript('return globalThis.took');
    this.note(name, await driver.wait(took, 60_000, `${name} shows nothing`));
  }

  key(name, selector, chord) {
    return this.time(name, selector, () => this.#app.press(chord));
  }

  click(name, selector, control, within) {
    return this.time(name, selector, () => this.#app.click(control, within));
  }

  medians() {
    const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
    const shown = (times) => `${Math.round(median(times)).toLocaleString('en')} ms`;
    return new Map([...this.#times].map(([name, times]) => [name, shown(times)]));
  }
}

async function timeStart(app, stopwatch) {
  await app.quit();
  const start = performance.now();
  await app.open();
  for (const [name, selector] of [
    ['Start: the list', '[data-title]'],
    ['Start: the first suggestion', '[data-suggestions] button'],
  ]) {
    await app.driver.wait(async () => (await app.texts(selector)).length > 0, 0, '', 10);
    stopwatch.note(name, performance.now() - start);
  }
}

async function timeTyping(app, stopwatch, word) {
  const totalOf = async (query) => {
    const listing = { query, sort: 'relevance', held: null };
    return (await app.request('search_rows', { listing, start: 0, end: 0, current: null })).total;
  };
  await app.fill('Search', '');
  await sleep(1000);
  for (const [at, letter] of [...word].entries()) {
    const narrows = (await totalOf(word.slice(0, at))) > (await totalOf(word.slice(0, at + 1)));
    if (narrows) await stopwatch.key('Library: a search key', '[data-total]', letter);
    else await app.type(letter);
  }
}

async function timeLibrary(app, stopwatch) {
  const titles = await app.texts('[data-title]');
  const scroll = (share) => {
    const list = document.querySelector('[role=listbox]');
    list.scrollTop = share * list.scrollHeight;
  };
  for (let round = 1; round <= ROUNDS; round += 1) {
    await stopwatch.key('Library: suggestions, after a rest of 150 ms', '[data-suggestions]', 'j');
  }
  for (let round = 1; round <= ROUNDS; round += 1) {
    const jump = () => app.driver.executeScript(scroll, round / (ROUNDS + 1));
    await stopwatch.time('Library: a long scroll', '[data-title]', jump);
  }
  const words = titles
    .join(' ')
    .toLowerCase()
    .match(/\b[a-z]{4}/g);
  for (const word of words.slice(0, 6)) await timeTyping(app, stopwatch, word);
  await app.fill('Search', '');
}

async function timeReview(app, stopwatch) {
  const card = '.review-card';
  await stopwatch.click('Review: opening', card, 'Review', 'nav');
  for (let round = 0; round < ROUNDS; round += 1) {
    await stopwatch.key('Review: tick', card, '1');
    await stopwatch.key('Review: a letter', card, 's');
    await app.press('Enter');
    await app.find('[aria-label=Suggestions]');
    await stopwatch.key('Review: accept', card, 'Enter');
    await stopwatch.key('Review: undo', card, 'mod+z');
    await app.press('Enter');
    await sleep(BETWEEN_KEYS_MS);
    await stopwatch.key('Review: skip', card, 'ArrowRight');
  }
  await stopwatch.click('Review by tag: opening', '.page[data-page]', 'By tag');
  await stopwatch.key('Review by tag: accept', '.page[data-page]', 'Enter');
  await stopwatch.click('Bulk accept: opening, after that', '[data-reach]', 'Bulk accept');
}

async function timeOtherScreens(app, stopwatch) {
  await stopwatch.click('Tags: opening', 'main h2', 'Tags', 'nav');
  await stopwatch.click('Tags: tidy up', '[aria-label="Proposed merges"]', 'Tidy up');
  await stopwatch.click('Fetch: opening', '.states strong:not(:empty)', 'Fetch', 'nav');
  await stopwatch.click('History: opening', '[data-step]', 'History', 'nav');
  await stopwatch.click('Duplicates: opening', 'main h2, [data-group]', 'Duplicates', 'nav');
}

/** The window's own process and WebKit's, found by the scratch library in their environment. */
function processesOf(app) {
  const read = (pid, name) => fs.readFileSync(`/proc/${pid}/${name}`, 'latin1');
  return fs.readdirSync('/proc').flatMap((pid) => {
    try {
      const isOurs = read(pid, 'environ').includes(app.desktop.env.TAGLOOM_LIBRARY);
      const name = read(pid, 'comm').trim();
      if (!isOurs || !/^(tagloom|WebKitWebPro)/.test(name)) return [];
      const [user, system] = read(pid, 'stat').split(' ').slice(13, 15).map(Number);
      const peak = read(pid, 'status').match(/VmHWM:\s*(\d+)/)[1] / 1024;
      return { name: name.replace(/WebKit.*/, 'WebKit'), peak, milliseconds: 10 * (user + system) };
    } catch {
      // It is no process, or has ended.
      return [];
    }
  });
}

async function idleCost(app) {
  const used = () => processesOf(app).reduce((sum, it) => sum + it.milliseconds, 0);
  await app.goTo('Library');
  await sleep(IDLE_SECONDS * 1000);
  const before = used();
  await sleep(IDLE_SECONDS * 1000);
  return used() - before;
}

export async function measure(file) {
  const app = await App.start({ prepare: (app) => app.cli('import', file) });
  try {
    const stopwatch = new Stopwatch(app);
    for (let round = 0; round < 3; round += 1) await timeStart(app, stopwatch);
    for (const time of [timeLibrary, timeReview, timeOtherScreens]) await time(app, stopwatch);
    const costs = [[`Processor time in ${IDLE_SECONDS} idle seconds`, `${await idleCost(app)} ms`]];
    const peakOf = ({ name, peak }, when = '') => [
      `Peak memory of ${name}${when}`,
      `${Math.round(peak)} MB`,
    ];
    costs.push(...processesOf(app).map((it) => peakOf(it)));
    await app.goTo('Lab');
    await stopwatch.click('Lab: a test', '[data-method]', 'Run the test');
    costs.push(
      peakOf(
        processesOf(app).find(({ name }) => name !== 'WebKit'),
        ', after the Lab',
      ),
    );
    return new Map([...stopwatch.medians(), ...costs]);
  } finally {
    await app.stop();
  }
}
