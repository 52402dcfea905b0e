import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';

const urls = async (app) => (await app.cliJson('search')).map((page) => page.url).sort();

test('backups', async (t) => {
  const app = await App.start({ pages: [{ url: 'https://example.org/early' }] });
  t.after(() => app.stop());

  await t.test('are made by the window, daily and on request', async () => {
    await eventually(async () => assert.match(await app.cli('backup', 'list'), /_daily/));
    await app.goTo('Settings');
    await app.click('Back up now');
    await app.see('Made by you');
    await app.screenshot('backups');
  });

  await t.test('put the library back', async () => {
    await app.cli('add', 'https://example.org/late');
    await app.click('Restore the backup of');
    await app.click('Restore', 'dialog');
    await app.see('Before a restore');
    assert.deepEqual(await urls(app), ['https://example.org/early']);
  });

  await t.test('mend a library that cannot be opened', async () => {
    await app.quit();
    const file = app.desktop.env.TAGLOOM_LIBRARY;
    for (const log of ['-wal', '-shm']) fs.rmSync(file + log, { force: true });
    fs.writeFileSync(file, 'damaged '.repeat(999));
    await app.open();
    await app.see('Tagloom cannot open your library');
    await app.screenshot('recovery');
    await app.click('Restore the backup of');
    await app.click('Restore', 'dialog');
    await app.find('nav');
    assert.deepEqual(await urls(app), ['https://example.org/early', 'https://example.org/late']);
  });
});
