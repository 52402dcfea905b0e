import assert from 'node:assert/strict';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';
import { pagesWithBacklog, urlOf } from './support/topics.js';

const TICKED = '[data-mark=ticked] [data-tag]';

async function review(t, backlog, way) {
  const app = await App.start({ pages: pagesWithBacklog(...backlog) });
  t.after(() => app.stop());
  await app.goTo('Review');
  if (way) await app.click(way);
  else await app.choose('Order', 'Oldest first');
  return app;
}

const atPage = (app, name) => app.find(`[data-page="${urlOf(name)}"]`);

/** Waits until the library has these tags and rejections for the page, in any order. */
function isSaved(app, name, tags, rejected = []) {
  return eventually(async () => {
    const page = (await app.cliJson('search')).find(({ url }) => url === urlOf(name));
    assert.deepEqual([page.tags.sort(), page.rejected ?? []], [tags.toSorted(), rejected]);
  });
}

/** The number key of a suggestion on the card. */
function keyOf(app, tag) {
  return eventually(async () => {
    const place = (await app.texts('[data-mark] [data-tag] bdi')).indexOf(tag);
    assert.notEqual(place, -1, `${tag} is not suggested`);
    return String(place + 1);
  });
}

test('the main job: import, accept, reject, undo, restart', async (t) => {
  const app = await App.start();
  t.after(() => app.stop());
  const links = pagesWithBacklog('crate-1', 'loaf-1', 'race-1').map(
    ({ url, title, tags = [], added }) =>
      `<DT><A HREF="${url}" ADD_DATE="${Date.parse(added) / 1000}" TAGS="${tags}">${title}</A>`,
  );
  const html = ['<!DOCTYPE NETSCAPE-Bookmark-file-1>', '<DL><p>', ...links, '</DL>'].join('\n');
  await app.click('Choose a file');
  await app.answerFileDialog('Import bookmarks', app.writeFile('bookmarks.html', html));
  await app.click(`Import ${links.length} bookmarks`);
  await app.see(`Imported ${links.length} bookmarks`, 'dialog');
  await app.press('Enter');
  await app.click('Review one by one');
  await app.choose('Order', 'Oldest first');

  await atPage(app, 'crate-1');
  await app.press('Enter');
  await atPage(app, 'loaf-1');
  await app.press(await keyOf(app, 'food'), 'Enter');
  await atPage(app, 'race-1');
  await app.press('Enter');
  await app.see('You reviewed 3 pages');
  await app.press('mod+z');
  await atPage(app, 'race-1');

  await app.restart();
  await app.goTo('Review');
  await atPage(app, 'race-1');
  await app.see('1 left');
  await app.see(/Review 1\b/, 'nav');
  await isSaved(app, 'crate-1', ['rust', 'programming']);
  await isSaved(app, 'loaf-1', ['baking'], ['food']);
  await isSaved(app, 'race-1', []);

  await app.press('mod+z');
  await atPage(app, 'loaf-1');
  await isSaved(app, 'loaf-1', []);
});

test('review by page', async (t) => {
  const app = await review(t, ['crate-1', 'loaf-1', 'race-1', 'crate-2', 'loaf-2']);

  await t.test('skipping rejects nothing, and the page comes back as it was left', async () => {
    await atPage(app, 'crate-1');
    await app.press(await keyOf(app, 'programming'), 'ArrowRight');
    await atPage(app, 'loaf-1');
    await isSaved(app, 'crate-1', []);
    await app.press('ArrowLeft');
    await app.seeAll(TICKED, ['rust']);
  });

  await t.test('so it does after a visit to another screen', async () => {
    await app.goTo('Tags');
    await app.goTo('Review');
    await app.choose('Order', 'Oldest first');
    await atPage(app, 'crate-1');
    await app.seeAll(TICKED, ['rust']);
  });

  await t.test('the card holds still when the library changes', async () => {
    const lines = await app.texts('[data-mark]');
    await app.cli('add', urlOf('crate-9'), '--title', 'Rust borrow checker', '--tag', 'fresh');
    await app.control('Undo: Add a page', 'nav');
    assert.deepEqual(await app.texts('[data-mark]'), lines);
  });

  await t.test('letters complete a tag, and any tag is typed as it is spelled', async () => {
    await app.type('spo');
    await app.see('sport', '[aria-label=Completions]');
    await app.press('Enter');
    await app.type('run,1d,.net,2024,!todo,');
    await app.press('Enter');
    await isSaved(
      app,
      'crate-1',
      ['rust', 'sport', 'run', '1d', '.net', '2024', '!todo'],
      ['programming'],
    );
  });

  await t.test('keys that outrun the pages go to the right ones, in order', async () => {
    await atPage(app, 'loaf-1');
    const enter = '\uE006';
    await app.type(`${enter}0 zebra${enter}${enter}${enter}`);
    await atPage(app, 'loaf-2');
    await isSaved(app, 'loaf-1', ['baking', 'food']);
    await isSaved(app, 'race-1', ['zebra'], ['running', 'sport']);
    await isSaved(app, 'loaf-2', []);
    await app.see('4 done · 1 left');
  });

  await t.test('opens the page in the browser', async () => {
    await app.press('mod+o');
    await eventually(() => assert.deepEqual(app.desktop.openedUrls(), [urlOf('loaf-2')]));
  });

  await t.test('an undo on the command line brings the page back', async () => {
    await app.cli('undo');
    await atPage(app, 'crate-2');
  });

  await t.test('a search narrows the queue', async () => {
    await app.press('mod+f');
    await app.type('sourdough');
    await app.press('Enter');
    await atPage(app, 'loaf-2');
    await app.see('0 done · 1 left');
  });

  await t.test('"never suggest" and rejections can be seen and lifted', async () => {
    await app.press(await keyOf(app, 'food'), 'shift+Delete');
    await app.see('“food” will never be suggested');
    await app.click('Rejected');
    await app.click('Allow food again');
    await app.click('Clear');
    await app.click('Allow running again');
    await isSaved(app, 'race-1', ['zebra'], ['sport']);
    assert.match(await app.cli('suggest', urlOf('loaf-2')), /food/);
  });
});

test("a paper's method can fill the cards", async (t) => {
  const app = await review(t, ['loaf-1']);
  await app.find(TICKED);
  await app.click('Method');
  await app.choose('Suggest with', 'K-means clusters');
  await app.fill('Clusters', '3');
  await app.screenshot('review-method');
  await app.press('Enter');
  await app.control('Method: K-means clusters');
  await app.control('Add none');
  await app.press(await keyOf(app, 'baking'), 'Enter');
  await isSaved(app, 'loaf-1', ['baking']);
});

test('review by tag', async (t) => {
  const app = await review(t, ['loaf-1', 'loaf-2', 'loaf-3', 'race-1'], 'By tag');
  await app.fill('Find a tag', 'baking');
  await app.press('Enter');
  const rows = '[aria-label="Pages for baking"] [data-page]';
  const [first, second, third] = await eventually(async () => {
    const script = (rows) => [...document.querySelectorAll(rows)].map((row) => row.dataset.page);
    const urls = await app.driver.executeScript(script, rows);
    assert.ok(urls.length >= 3);
    return urls.map((url) => url.split('/').at(-1));
  });
  await app.control('Accept for 3 pages');
  await app.press('Space', 'ArrowDown', 'l', 'ArrowRight', 'ArrowLeft');
  // A click drops the keys that still wait for the tag's pages.
  await app.control('Accept for 1 page');
  await app.goTo('Tags');
  await app.goTo('Review');
  await app.click('By tag');
  await app.see('1 knocked out');
  await app.click('Accept for 1 page');
  await isSaved(app, first, [], ['baking']);
  await isSaved(app, second, ['baking']);
  await isSaved(app, third, []);

  await app.press('mod+z');
  await isSaved(app, first, []);
  await isSaved(app, second, []);
  await app.find(`[aria-label="Pages for baking"] [data-page="${urlOf(first)}"]`);
});

test('a tag with no likely page says so, and opens no other', async (t) => {
  const app = await review(t, ['loaf-1']);
  await app.goTo('Tags');
  await app.fill('Filter tags', 'rust');
  await app.click('Find more pages');
  await app.see('No more pages for “rust”');
});

test('bulk accept', async (t) => {
  const app = await review(t, ['crate-1', 'loaf-1'], 'Bulk accept');
  await app.control('Least confidence');
  await app.press(...Array(20).fill('ArrowLeft'));
  await app.see('Confidence of 60% or more');
  await app.seeAll('[data-total]', ['4', '2 of 2']);
  await app.see('baking', `[data-page="${urlOf('loaf-1')}"]`);
  await app.click('Accept 4 tags');
  await isSaved(app, 'loaf-1', ['baking', 'food']);
  await app.see('No suggestion is that likely');

  await app.press('mod+z');
  await isSaved(app, 'loaf-1', []);
  await isSaved(app, 'crate-1', []);
});

test('a library without tags is offered a plan first', async (t) => {
  const pages = pagesWithBacklog().map((page) => ({ ...page, tags: [] }));
  const app = await App.start({ pages });
  t.after(() => app.stop());
  await app.goTo('Review');
  await app.control('See the plan');
  await app.click('Review one by one');
  await app.see('36 left');
});
