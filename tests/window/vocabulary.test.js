import assert from 'node:assert/strict';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';
import { pagesWithBacklog, urlOf } from './support/topics.js';

async function start(t, pages) {
  const app = await App.start({ pages });
  t.after(() => app.stop());
  await app.goTo('Tags');
  return app;
}

const finds = (app, query, count) =>
  eventually(async () => assert.equal((await app.cliJson('search', query)).length, count));

test('the Tags screen', async (t) => {
  const strays = [
    { url: urlOf('a'), title: 'Marathon shoes', tags: ['sports'] },
    { url: urlOf('b'), title: 'Rust lifetimes', tags: ['programing'] },
    { url: 'https://recipes.example.net/1', title: 'Soup' },
    { url: 'https://recipes.example.net/2', title: 'Stew', rejected: ['recipes'] },
  ];
  const app = await start(t, [...pagesWithBacklog(), ...strays]);

  async function select(tag) {
    await app.fill('Filter tags', tag);
    await app.press('Enter');
    await app.see(tag, 'main h2');
  }

  await t.test('renames a tag, and the old name lasts as an alias', async () => {
    await select('baking');
    await app.see('food', 'main [data-tag]');
    await app.press('r');
    await app.fill('New name', 'bread');
    await app.press('Enter');
    await app.see('Renamed “baking” to “bread”');
    await app.importPages([{ url: urlOf('c'), title: 'Rye', tags: ['Baking'] }]);
    await finds(app, '#bread', 13);
  });

  await t.test('deletes a tag, with an undo', async () => {
    await select('food');
    await app.press('Delete');
    await finds(app, '#food', 0);
    await app.press('mod+z');
    await finds(app, '#food', 12);
  });

  await t.test('proposes merges, to make or to dismiss', async () => {
    await app.click('Tidy up');
    await app.seeAll('[aria-label="Proposed merges"] bdi:first-child', ['sports', 'programing']);
    await app.press('m');
    await finds(app, '#sport', 13);
    await app.seeAll('[aria-label="Proposed merges"] bdi:first-child', ['programing']);
    await app.press('x');
    await eventually(async () => {
      assert.equal((await app.cliJson('tag', 'tidy', '--dismissed')).length, 1);
    });
  });

  await t.test('previews a rule, which spares a rejection', async () => {
    await app.click('Rules');
    await app.click('Add a rule');
    await app.fill('Pattern', 'recipes.example.net');
    await app.fill('Give the tag', 'recipes');
    await app.see('1 page will get the tag · 1 rejected and left alone', 'dialog');
    await app.screenshot('rule');
    await app.click('Save the rule');
    await app.see('1 tagged, 1 rejected');
    await app.cli('add', 'https://recipes.example.net/3');
    await finds(app, '#recipes', 2);
  });
});
