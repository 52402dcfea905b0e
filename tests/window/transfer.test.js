import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';

const CASES = path.resolve(import.meta.dirname, '../../src-tauri/crates/formats/tests/cases');
const CHROMIUM = 'snap/chromium/common/chromium/Default/Bookmarks';

function chromiumFile(...names) {
  const children = names.map((name) => ({ type: 'url', name, url: `https://example.org/${name}` }));
  return JSON.stringify({ roots: { other: { type: 'folder', children } } });
}

function inHome(app, name, content) {
  return app.writeFile(
    path.relative(app.desktop.path(''), path.join(app.desktop.env.HOME, name)),
    content,
  );
}

async function start(t, options) {
  const app = await App.start(options);
  t.after(() => app.stop());
  return app;
}

async function pick(app, button, file) {
  await app.click(button);
  await app.answerFileDialog('Import bookmarks', file);
}

test('a file is previewed, imported, and leads on to tagging', async (t) => {
  const app = await start(t);
  await app.see('Welcome to Tagloom');
  await pick(app, 'Choose a file', path.join(CASES, '36-refuse-cut-json'));
  await app.see('the JSON is incomplete', '[role=alert]');
  await app.screenshot('import-refused');

  await pick(app, 'Choose another file', path.join(CASES, '02-firefox-queries-folder-notes.html'));
  await app.click('What will be skipped');
  await app.see('saved searches', 'dialog');
  await app.screenshot('import-preview');
  assert.deepEqual(await app.cliJson('search'), []);

  await app.click('Import');
  await app.see(/Imported \d+ bookmarks/, 'dialog');
  await app.screenshot('import-done');
  await app.press('Enter');
  await app.find('[data-screen=autotag]');
  assert.ok((await app.cliJson('search')).length > 0);
});

test('a newer export says so, and leads on to reviewing its new pages alone', async (t) => {
  const exportOf = (...numbers) => {
    const link = (n) => `<DT><A HREF="https://example.org/${n}" ADD_DATE="${1.7e9 + n}">${n}</A>`;
    return `<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL>${numbers.map(link).join('\n')}</DL>`;
  };
  const app = await start(t);
  await app.cli('import', app.writeFile('may.html', exportOf(1, 2, 3, 4)));
  await app.click('Import…');
  await pick(app, 'Choose a file', app.writeFile('june.html', exportOf(1, 2, 3, 5, 6)));
  await app.see('newer export of may.html', 'dialog');
  await app.screenshot('import-newer');
  await app.click('Import 2 bookmarks');
  await app.click('Review 2 new pages');
  await app.click('Review one by one');
  await app.see('2 left');
});

test('the owner settles ambiguous dates and turns folders into tags', async (t) => {
  const app = await start(t);
  const table = app.writeFile('table.csv', 'url,date,folder\nexample.org,01/02/2024,Tea\n');
  await pick(app, 'Choose a file', table);
  await app.click('The day comes first');
  await app.click('Import 1 bookmark');
  await app.click('Turn folders into tags');
  await app.click('Give 1 tag');
  await app.see('Gave 1 tag');
  const [{ added, tags }] = await app.cliJson('search');
  assert.deepEqual({ added, tags }, { added: '2024-02-01T00:00:00Z', tags: ['tea'] });
});

test('a long import shows progress and can be cancelled', async (t) => {
  const app = await start(t);
  const lines = Array.from({ length: 1_000_000 }, (_, number) => `https://example.org/${number}\n`);
  await pick(app, 'Choose a file', app.writeFile('long.txt', lines.join('')));
  await app.see('Reading long.txt', 'dialog');
  await app.screenshot('import-progress');
  await app.click('Cancel');
  await eventually(async () => assert.deepEqual(await app.request('jobs_list'), []));
  await app.seeAll('dialog', []);
  assert.deepEqual(await app.cliJson('search'), []);
});

test('a browser is imported in one click, and followed while the window is open', async (t) => {
  const app = await start(t, {
    prepare(app) {
      inHome(app, CHROMIUM, chromiumFile('one', 'two'));
      inHome(app, '.config/google-chrome/Default/EncryptedBookmarks2', '');
      inHome(app, '.mozilla/firefox/x1.default-release/places.sqlite', '');
    },
  });
  await app.see('has encrypted its bookmarks');
  await app.screenshot('welcome');
  await app.click('Import from Chromium');
  await app.see('Imported 2 bookmarks', 'dialog');
  await app.click('Close');

  inHome(app, CHROMIUM, chromiumFile('one', 'three'));
  await app.see('1 new page in the inbox');
  await app.goTo('Sources');
  await app.see('1 page gone');
  await app.click('Move to the trash');
  await app.see('Moved 1 page to the trash');
  await app.click('Remove Chromium');
  await app.see('Stay in step with your bookmarks');
  assert.ok((await app.cliJson('browsers')).every(({ watched }) => !watched));
});

test('the sample can be tried, exported and removed', async (t) => {
  const app = await start(t);
  await app.click('Try a sample library');
  await app.see('You are trying the sample library');
  await app.screenshot('sample');

  await app.press('mod+shift+e');
  await app.click('A spreadsheet');
  await app.screenshot('export');
  await app.click('Export…');
  const file = app.desktop.path('out.csv');
  await app.answerFileDialog('Export bookmarks', file);
  await app.see(/Exported \d+ pages/);
  assert.equal(fs.readFileSync(file, 'utf8'), await app.cli('export', '--format', 'csv'));

  await app.press('mod+i');
  await app.see('Drop a bookmarks file here', 'dialog');
  await app.screenshot('import-sources');
  await app.press('Escape');
  await app.click('Remove the sample');
  await app.see('Welcome to Tagloom');
});
