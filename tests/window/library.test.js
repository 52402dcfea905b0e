import assert from 'node:assert/strict';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';
import { pagesWithBacklog, urlOf } from './support/topics.js';

const TITLES = '[data-title]';
const PAGES = [
  ...pagesWithBacklog('loaf-1'),
  { url: urlOf('cafe'), title: 'Café <b>culture</b>', notes: 'Espresso', folders: [['Trips']] },
  { url: urlOf('tokyo'), title: '東京の散歩', text: 'A walk along the river Sumida.' },
];

async function start(t, pages = PAGES) {
  const app = await App.start({ pages });
  t.after(() => app.stop());
  return app;
}

/** Searches, and leaves the keyboard on the list. */
async function search(app, query, total) {
  await app.fill('Search', query);
  await app.seeAll('[data-total]', [total]);
  await app.press('Enter');
}

/** Waits until the stored page has these values. */
function isStored(app, name, expected) {
  return eventually(async () => {
    const page = (await app.cliJson('search')).find(({ url }) => url === urlOf(name));
    const keys = Object.keys(expected);
    assert.deepEqual(Object.fromEntries(keys.map((key) => [key, page?.[key]])), expected);
  });
}

test('finding pages', async (t) => {
  const app = await start(t);

  await t.test('ignores accents, marks the match, and shows markup as text', async () => {
    await search(app, 'CAFE', '1 page');
    await app.seeAll(TITLES, ['Café <b>culture</b>']);
    await app.seeAll(`${TITLES} mark`, ['Café']);
  });

  await t.test('looks in Japanese, notes and text, and takes operators', async () => {
    await search(app, '東京', '1 page');
    await search(app, 'espresso or sumida', '2 pages');
    await search(app, 'sourdough -is:untagged', '12 pages');
    await search(app, '"unclosed ( -', '0 pages');
    await app.see('No page matches');
  });

  await t.test('names a term that it ignores, and will not select by it', async () => {
    await search(app, 'sourdough -is:secret', '13 pages');
    await app.seeAll('[data-unclear]', ['Ignored “-is:secret”']);
    await app.press('mod+a');
    await app.see(/“-is:secret” is not understood/);
  });

  await t.test('completes a tag, and offers a correction', async () => {
    await app.fill('Search', '#runn');
    await app.see(/^#running/, '[data-completion]');
    await app.press('Tab');
    await app.seeAll('[data-total]', ['12 pages']);
    await search(app, 'expresso', '0 pages');
    await app.click('espresso');
    await app.seeAll(TITLES, ['Café <b>culture</b>']);
  });

  await t.test('follows a folder or a tag in the sidebar', async () => {
    await app.click('Trips', 'nav');
    await app.seeAll(TITLES, ['Café <b>culture</b>']);
    await app.click('running', 'nav');
    await app.seeAll('[data-total]', ['12 pages']);
  });

  await t.test('finds more like a page', async () => {
    await search(app, 'sourdough is:untagged', '1 page');
    await app.press('l');
    await app.see('More like');
    await eventually(async () => assert.match((await app.texts(TITLES))[1], /sourdough/));
    await app.click('Show all pages');
  });

  await t.test('sorts, saves a search, and has both after a restart', async () => {
    await search(app, 'espresso or sumida', '2 pages');
    await app.click('Sort');
    await app.click('Title');
    await app.press('mod+s');
    await app.fill('Name', 'Outings');
    await app.press('Enter');
    await app.control('Outings', 'nav');
    await app.restart();
    await app.seeAll(TITLES, ['Café <b>culture</b>', '東京の散歩']);
    assert.equal((await app.cliJson('search', '--saved', 'Outings')).length, 2);
  });

  await t.test('shows what the command line adds', async () => {
    await app.cli('add', urlOf('machine'), '--title', 'An espresso machine');
    await app.seeAll('[data-total]', ['3 pages']);
  });
});

test('icons, right-to-left text and nested tags', async (t) => {
  const icon = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
  const app = await start(t, [
    { url: urlOf('kiln'), title: 'Kilns', tags: ['craft/pottery'], icon },
    { url: urlOf('loom'), title: 'נולים לאריגה!', tags: ['craft/weaving'] },
  ]);
  const script = (code) => app.driver.executeScript(`return ${code}`);

  await eventually(async () =>
    assert.equal(await script(`document.querySelector('main img')?.naturalWidth`), 1),
  );
  assert.deepEqual(
    await script(
      `[...document.querySelectorAll('${TITLES}')].map((it) => getComputedStyle(it).direction).sort()`,
    ),
    ['ltr', 'rtl'],
  );

  await app.click('Tags in craft', 'nav');
  await app.click('pottery', 'nav');
  await app.seeAll(TITLES, ['Kilns']);
  await app.click('Fold the sidebar');
  await app.goTo('Tags');
  await app.choose('Sort', 'As a tree');
  await app.click('Rename or move');
  await app.fill('New name', 'art');
  await app.press('Enter');
  await isStored(app, 'kiln', { tags: ['art/pottery'] });
});

test('changing pages', async (t) => {
  const app = await start(t);

  await t.test('one page is edited, and takes a suggestion', async () => {
    await search(app, 'sourdough is:untagged', '1 page');
    await app.click('Accept baking');
    await app.see(/^food/, '[data-suggestions] [data-tag]');
    await app.click('Reject food');
    await app.fill('Title', 'My loaf');
    await app.press('Enter');
    await isStored(app, 'loaf-1', { title: 'My loaf', tags: ['baking'], rejected: ['food'] });
  });

  await t.test('a whole search is tagged, untagged and moved', async () => {
    await search(app, '#rust', '12 pages');
    await app.press('mod+a');
    await app.see('12 pages selected');
    await app.fill('Add a tag to all', 'code,');
    await app.control('Remove code');
    await app.click('Remove programming');
    await app.see('Took “programming” off 12 pages');
    await app.click('Move to a folder');
    await app.type('Work/Rust');
    await app.press('Enter');
    await isStored(app, 'crate/11', { tags: ['rust', 'code'], folders: [['Work', 'Rust']] });
  });

  await t.test('the history undoes several changes at once', async () => {
    await app.goTo('History');
    await app.click('Undo 3 changes');
    await isStored(app, 'crate/11', { tags: ['rust', 'programming'], folders: [] });
    await app.screenshot('history');
    await app.goTo('Library');
  });

  await t.test('the trash gives pages back, until it is emptied', async () => {
    await search(app, 'espresso or sumida', '2 pages');
    await app.press('mod+a');
    await app.see('2 pages selected');
    await app.press('Delete');
    await app.see('Moved 2 pages to the trash');
    await search(app, 'is:trashed espresso', '1 page');
    await app.click('Restore');
    await isStored(app, 'cafe', { notes: 'Espresso' });
    // This line comes back above the next, and moves it.
    await app.control('Untagged', 'nav');
    await app.click('Trash', 'nav');
    await app.click('Empty the trash');
    await app.click('Delete for good');
    await app.see('The trash is empty');
    await app.importPages(PAGES);
    assert.deepEqual(await app.cliJson('search', 'sumida'), []);
  });
});

test('adding a page', async (t) => {
  const app = await start(t);
  const link = (name, title) => `tagloom://add?${new URLSearchParams({ url: urlOf(name), title })}`;

  await t.test('a link from the browser saves nothing until it is confirmed', async () => {
    await app.launchAgain(link('rye', 'Baking rye sourdough bread'));
    await app.see('food', 'dialog li:has(:checked)');
    await app.click('food', 'dialog');
    await app.screenshot('add');
    assert.deepEqual(await app.cliJson('search', 'rye'), []);
    await app.click('Save');
    await isStored(app, 'rye', { title: 'Baking rye sourdough bread', tags: ['baking'] });
  });

  await t.test('a saved page is recognised, and keeps its title', async () => {
    await app.launchAgain(link('rye', 'Another title'));
    await app.see('Already saved', 'dialog');
    await app.fill('Add a tag', 'rye,');
    await app.click('Update');
    await isStored(app, 'rye', { title: 'Baking rye sourdough bread', tags: ['baking', 'rye'] });
  });

  await t.test('a pasted address opens the form', async () => {
    await search(app, 'espresso', '1 page');
    await app.press('c');
    await app.see('Copied');
    await app.press('mod+v');
    await app.see('Café <b>culture</b>', 'dialog');
    await app.click('Cancel');
  });
});

test('duplicates are merged without loss, and stay merged', async (t) => {
  const twins = [
    { url: 'https://example.org/tea', title: 'Tea', tags: ['drinks'] },
    { url: 'http://www.example.org/tea/', title: 'On tea', tags: ['tea'], notes: 'Brew at 80°' },
  ];
  const app = await start(t, twins);
  await app.goTo('Duplicates');
  await app.click(`Keep ${twins[0].url}`);
  await app.screenshot('duplicates');
  await app.click('Merge', '[data-group]');
  await app.see('No likely duplicates');
  await app.importPages(twins);
  await isStored(app, 'tea', { tags: ['drinks', 'tea'], notes: 'Brew at 80°' });
  assert.equal((await app.cliJson('search')).length, 1);
});
