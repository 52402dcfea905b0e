/* global PlacesUtils, Services */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../window/support/app.js';
import { Firefox } from './support/firefox.js';
import { start } from './support/setup.js';

test('Firefox saves a page, and its own tags go both ways', async (t) => {
  const { browser, cli, url, page, see, click, stop } = await start(Firefox);
  t.after(stop);
  const hasTags = (path, tags) =>
    eventually(async () => assert.deepEqual(await browser.tagsOf(url(path)), tags));

  await browser.visit(url('notes'));
  await browser.openPopup();
  await see(/baking/);
  await browser.press('Enter');
  await hasTags('notes', ['baking']);
  assert.deepEqual(page(url('notes')).folders, [['Kitchen']]);

  await browser.inBrowser(async (url) => {
    await PlacesUtils.bookmarks.insert({ parentGuid: 'toolbar_____', url, title: 'Made there' });
    PlacesUtils.tagging.tagURI(Services.io.newURI(url), ['theirs', 'wrong']);
  }, url('new'));
  await eventually(() => assert.deepEqual(page(url('new')).tags.sort(), ['theirs', 'wrong']));

  cli('retag', url('new'), '--add', 'baking');
  cli('retag', url('new'), '--remove', 'wrong');
  await browser.openPopup();
  await click('changes for 1 bookmark');
  await see(/\+ baking · − wrong/);
  await hasTags('new', ['theirs', 'wrong']);
  await browser.press('Enter');
  await hasTags('new', ['baking', 'theirs']);
  await see(/Nothing waits/);
  await click('Undo');
  await hasTags('new', ['theirs', 'wrong']);
  await hasTags('notes', ['baking']);
});
