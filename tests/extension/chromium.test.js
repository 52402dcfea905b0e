/* global chrome */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Chromium } from './support/chromium.js';
import { eventually } from '../window/support/app.js';
import { start } from './support/setup.js';

test('Chromium saves a page, sends its bookmarks, and takes a move back', async (t) => {
  const { browser, cli, url, page, see, click, stop } = await start(Chromium);
  t.after(stop);
  const folderOf = (url) =>
    browser.inExtension(async (url) => {
      const [bookmark] = await chrome.bookmarks.search({ url });
      return (await chrome.bookmarks.get(bookmark.parentId))[0].title;
    }, url);
  async function screenshot(name) {
    const folder = process.env.TAGLOOM_SCREENSHOTS;
    for (const scheme of folder ? ['dark', 'light'] : []) {
      writeFileSync(`${folder}/${name}-${scheme}.png`, await browser.screenshot(scheme));
    }
  }

  await browser.visit(url('notes'));
  await browser.openPopup();
  await see(/Kitchen · \d+%/);
  assert.equal(page(url('notes')), undefined);
  await screenshot('popup');
  await browser.press(...'rye', ',');
  await see(/Save 2/);
  await browser.press('Enter');
  await eventually(async () => assert.equal(await folderOf(url('notes')), 'Kitchen'));
  const { tags, folders, from_tab, text } = page(url('notes'));
  assert.deepEqual([tags, folders, from_tab], [['baking', 'rye'], [['Kitchen']], true]);
  assert.match(text, /sourdough/);

  await browser.inExtension(
    (url) => chrome.bookmarks.create({ url, title: 'Made there' }),
    url('new'),
  );
  await eventually(() => assert.equal(cli('search', 'is:new')[0].title, 'Made there'));

  cli('edit', url('new'), '--folder', 'Boats/Racing');
  const before = await folderOf(url('new'));
  await browser.openPopup();
  await see(/Saved already[^]*baking[^]*rye/);
  await click('changes for 1 bookmark');
  await see(/Move to Boats.+Racing/);
  await screenshot('popup-changes');
  assert.equal(await folderOf(url('new')), before);
  await browser.press('Enter');
  await see(/Nothing waits/);
  assert.equal(await folderOf(url('new')), 'Racing');
  await click('Undo');
  await eventually(async () => assert.equal(await folderOf(url('new')), before));
});
