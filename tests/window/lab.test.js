import assert from 'node:assert/strict';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';

const TOPICS = [
  { text: 'borrow checker', tags: ['rust'] },
  { text: 'sourdough crumb', tags: ['baking'] },
  { text: 'tomato soil', tags: ['garden'] },
];

/** Sixty pages. With `linked`, sixty others, each linking to the next on its topic. */
function pages(linked) {
  const url = (at) => `https://example.org/${linked ? 'linked' : 'alone'}/${at}`;
  return Array.from({ length: 60 }, (_, at) => ({
    ...TOPICS[at % 3],
    url: url(at),
    links: linked ? [url(at + 3)] : [],
  }));
}

test('the Lab', async (t) => {
  const app = await App.start({ pages: [{ url: 'https://example.org/untagged' }] });
  t.after(() => app.stop());
  await app.goTo('Lab');

  await t.test('says when there are too few tags to test on', async () => {
    await app.click('Run the test');
    await app.see('Too few tags to test on');
  });

  await t.test('says when the link methods have nothing to go on', async () => {
    await app.importPages(pages(false));
    await app.click('Try again');
    await app.see('first suggestions are tags you would choose');
    await app.see('have nothing to go on');
    await app.see('These figures are rough');
    await app.screenshot('lab-small');
  });

  await t.test('notices a change, and then agrees with the command line', async () => {
    await app.importPages(pages(true));
    await app.see('The library has changed since this test');
    await app.press('r');
    await app.see('a scattered 24 pages');
    for (const { method, all } of await app.cliJson('evaluate')) {
      await app.see(all.at[4].f1.toFixed(2), `[data-method=${method}] .chosen`);
    }
  });

  await t.test('reads a chart off by keyboard', async () => {
    const chart = await app.find('[aria-label="Recall chart"]');
    await chart.click();
    await app.press('End', 'ArrowLeft');
    assert.match(await chart.getAttribute('aria-valuetext'), /^Suggestions 9: .*Popular tags 100%/);
    await app.click('Popular tags');
    await eventually(async () =>
      assert.doesNotMatch(await chart.getAttribute('aria-valuetext'), /Popular/),
    );
  });

  await t.test('sweeps a setting', async () => {
    await app.choose('Setting to sweep', 'Majority rule: level');
    await app.click('Sweep');
    const chart = await app.find('[aria-label="Majority rule: level chart"]');
    assert.equal(await chart.getAttribute('aria-valuemax'), '2');
  });

  await t.test('hides the newest pages, and keeps the result while away', async () => {
    await app.choose('Pages to hide', 'Hide the newest pages');
    await app.see('the newest 24 pages');
    await app.goTo('Settings');
    await app.goTo('Lab');
    await app.see('Topic locality');
  });
});
