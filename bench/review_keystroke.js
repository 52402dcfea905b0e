/**
 * Times Review in the real window: from a key going down to the frame that shows its result.
 *
 *     node bench/review_keystroke.js SMALL_EXPORT LARGE_EXPORT
 *
 * TAGLOOM_APP and TAGLOOM_CLI name the programs, as for the window tests.
 */
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../tests/window/support/app.js';

const ROUNDS = 30;
/** A quick reviewer's pace, which leaves whatever a decision sets off still running. */
const BETWEEN_KEYS_MS = 150;

/** Runs in the page. */
function installProbe() {
  const card = () => document.querySelector('.review-card')?.textContent;
  let pressed;
  const start = ({ key }) => key !== 'Control' && (pressed = [performance.now(), card()]);
  addEventListener('keydown', start, true);
  new MutationObserver(() => {
    if (!pressed || pressed[1] === card()) return;
    const [since] = pressed;
    pressed = undefined;
    requestAnimationFrame(() => (globalThis.keyTook = performance.now() - since));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

async function timeKey(app, chord) {
  await app.driver.executeScript('globalThis.keyTook = null');
  await app.press(chord);
  await sleep(BETWEEN_KEYS_MS);
  return app.driver.wait(() => app.driver.executeScript('return globalThis.keyTook'));
}

async function timeScreen(app, open, selector) {
  const start = performance.now();
  await open();
  await app.driver.wait(async () => (await app.texts(selector)).length > 0);
  return performance.now() - start;
}

async function measure(file) {
  const app = await App.start({ prepare: (app) => app.cli('import', path.resolve(file)) });
  try {
    const opening = { queue: await timeScreen(app, () => app.goTo('Review'), '.review-card') };
    await app.driver.executeScript(installProbe);
    const keys = { tick: [], letter: [], accept: [], undo: [], skip: [] };
    for (let round = 0; round < ROUNDS; round += 1) {
      if ((await app.texts('[data-mark]')).length > 0) keys.tick.push(await timeKey(app, '1'));
      keys.letter.push(await timeKey(app, 's'));
      await app.press('Enter');
      await app.find('[aria-label=Suggestions]');
      keys.accept.push(await timeKey(app, 'Enter'));
      if (round % 3 === 0) keys.undo.push(await timeKey(app, 'mod+z'));
      keys.skip.push(await timeKey(app, 'ArrowRight'));
    }
    opening['by tag'] = await timeScreen(app, () => app.click('By tag'), '.page[data-page]');
    opening['then bulk'] = await timeScreen(app, () => app.click('Bulk accept'), '[data-reach]');
    return { keys, opening };
  } finally {
    await app.stop();
  }
}

const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];
const row = (name, ...cells) =>
  console.log(name.padEnd(18) + cells.map((cell) => String(cell).padStart(12)).join(''));

const [small, large] = [await measure(process.argv[2]), await measure(process.argv[3])];
row('median, ms', 'small', 'large', 'ratio', 'large, 90%');
for (const name of Object.keys(small.keys)) {
  const [a, b] = [quantile(small.keys[name], 0.5), quantile(large.keys[name], 0.5)];
  row(
    name,
    a.toFixed(0),
    b.toFixed(0),
    (b / a).toFixed(2),
    quantile(large.keys[name], 0.9).toFixed(0),
  );
}
for (const name of Object.keys(small.opening)) {
  row(`opening ${name}`, small.opening[name].toFixed(0), large.opening[name].toFixed(0));
}
