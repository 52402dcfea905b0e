import assert from 'node:assert/strict';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';

const TOPICS = { Python: ['Work', 'Code'], Sourdough: ['Misc', 'Kitchen'], Marathon: ['Sport'] };
const PHRASES = ['for beginners', 'explained', 'in a week', 'tips', 'mistakes', 'at home', 'notes'];

/** A browser's bookmarks: no tags, and the first page of each topic in no folder. */
const BOOKMARKS = Object.entries(TOPICS).flatMap(([topic, folder]) =>
  PHRASES.map((phrase, number) => ({
    url: `https://example.org/${topic}/${number}`,
    title: `${topic} ${phrase}`,
    folders: number > 0 ? [folder] : [],
  })),
);

async function start(t, screen) {
  const app = await App.start({ pages: BOOKMARKS });
  t.after(() => app.stop());
  await app.goTo(screen);
  return app;
}

function finds(app, query, count) {
  return eventually(async () => assert.equal((await app.cliJson('search', query)).length, count));
}

test('the plan is edited, applied, confirmed and undone', async (t) => {
  const app = await start(t, 'Autotag');
  await app.see('21 of 21 pages');
  await app.click('Drop marathon');
  await app.click('Rename or merge python');
  await app.type('py');
  await app.press('Enter');
  await app.find('[data-planned=py]');
  await app.goTo('Tags');
  await app.goTo('Autotag');
  await app.find('.dropped[data-planned=marathon]');
  await app.screenshot('autotag');
  await app.press('mod+Enter');
  await finds(app, '#py is:auto', 7);
  await finds(app, '#marathon', 0);

  await app.goTo('Review');
  await app.fill('Narrow by a search', 'python');
  await app.press('Enter');
  await app.see('7 left');
  await app.see('Tagged automatically', '[data-mark=ticked]');
  await app.press('Enter');
  await finds(app, '#py is:auto', 6);
  await app.press('mod+z');
  await finds(app, '#py is:auto', 7);

  await app.goTo('Library');
  await app.fill('Search', '#py');
  await app.click('Confirm', 'main');
  await finds(app, '#py is:auto', 6);
  await app.cli('undo');
  await app.cli('undo');
  await finds(app, 'is:untagged', 21);
});

test('folders', async (t) => {
  const app = await start(t, 'Folders');

  await t.test('unfiled pages are filed singly, and in bulk', async () => {
    await app.click('Unfiled');
    await app.see('Work / Code', '[data-page$="Python/0"]');
    await app.screenshot('unfiled');
    await app.press('Enter');
    await finds(app, 'is:unfiled', 2);
    await app.press('a');
    await app.click('File 2 pages');
    await app.see('Every page is in a folder');
    await finds(app, 'folder:Code python', 7);
  });

  await t.test('their names become tags, but for junk', async () => {
    await app.click('As tags');
    await app.click('Work', 'main');
    await app.fill('Tag for Code', 'coding');
    await app.click('Give 3 tags');
    await finds(app, '#coding or #kitchen or #sport', 21);
    await finds(app, '#misc or #work', 0);
  });

  await t.test('they are deleted, renamed and merged', async () => {
    await app.click('All folders');
    await app.find('[data-folder=Misc]');
    await app.press('Delete');
    await app.find('[data-folder=Kitchen]');
    await app.press('r');
    await app.type('Baking');
    await app.press('Enter');
    await app.find('[data-folder=Baking]');
    await app.press('m');
    await app.type('sport');
    await app.see('Sport', '[role=option]');
    await app.press('Enter');
    await finds(app, 'folder:Sport', 14);
  });
});
