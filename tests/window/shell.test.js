import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';

test('the shell', async (t) => {
  const app = await App.start({ prepare: (app) => app.cli('add', 'https://example.org/') });
  t.after(() => app.stop());

  await t.test('follows the command line, and undoes its change', async () => {
    await app.cli('add', 'https://example.org/', '--tag', 'docs');
    await eventually(async () => {
      const undo = await app.control('Undo: ', 'nav');
      assert.match(await undo.getAttribute('aria-label'), /Add to a saved page/);
    });
    await app.click('Undo: ', 'nav');
    await app.see('Undone');
    assert.deepEqual(await app.cliJson('search', '#docs'), []);
  });

  await t.test('writes together with several command lines', async () => {
    const urlsOf = (writer) => [1, 2, 3, 4, 5].map((at) => `https://example.org/${writer}/${at}`);
    const inWindow = (url) => app.request('adding_save', { page: { url, tags: ['shared'] } });
    const onCommandLine = (url) => app.cli('add', url, '--tag', 'shared');
    await Promise.all([...urlsOf('window').map(inWindow), ...urlsOf('shell').map(onCommandLine)]);
    await app.see(/shared 10\b/, 'nav');
    assert.equal((await app.cliJson('search', '#shared')).length, 10);
  });

  await t.test('hands only web addresses to the browser', async () => {
    for (const url of ['file:///tmp/notes.txt', 'javascript:void 0', 'tagloom://add', 'nonsense']) {
      await assert.rejects(app.request('desktop_open_url', { url }), /Only web addresses/);
    }
    await app.request('desktop_open_url', { url: 'https://example.org/a' });
    await eventually(() => assert.deepEqual(app.desktop.openedUrls(), ['https://example.org/a']));
  });

  await t.test('lets the page reach no plugin', async () => {
    await assert.rejects(app.invoke('plugin:dialog|open', { options: {} }), /not allowed/);
  });

  await t.test('picks a file in the real dialog', async () => {
    const file = app.writeFile('picked.txt', '');
    const picking = app.request('desktop_pick_files', { dialog: { title: 'Pick' } });
    await app.answerFileDialog('Pick', file);
    assert.deepEqual(await picking, [file]);
  });

  await t.test('lists the shortcuts', async () => {
    await app.press('?');
    await app.see('Redo', 'dialog');
    await app.screenshot('shortcuts');
    await app.press('Escape');
    await app.seeAll('dialog', []);
  });

  await t.test('remembers the screen and the theme', async () => {
    await app.goTo('Settings');
    await app.click('Dark');
    await app.restart();
    await app.find('[data-theme=dark] [data-screen=settings]');
    await app.screenshot('settings');
  });
});

test('a file that is no library is left alone, and the window recovers', async (t) => {
  const text = 'This is not a library.\n'.repeat(100);
  const app = await App.start({ prepare: (app) => app.writeFile('library.sqlite', text) });
  t.after(() => app.stop());
  await app.see('Tagloom cannot open your library');
  await app.screenshot('unavailable');
  const file = app.desktop.path('library.sqlite');
  assert.equal(fs.readFileSync(file, 'utf8'), text);
  fs.rmSync(file);
  await app.click('Try again');
  await app.find('nav');
});
