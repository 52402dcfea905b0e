import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { App } from './support/app.js';

const LINKDING = `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><p>
<DT><A HREF="https://example.org/kilns" PRIVATE="1" TAGS="pottery">Kilns</A>
<DT><A HREF="https://example.org/clay" PRIVATE="0" TAGS="soil">Clay</A>
</DL><p>`;

test('an export says what it will hold, and what to do with the file', async (t) => {
  const app = await App.start();
  t.after(() => app.stop());
  await app.cli('import', app.writeFile('linkding.html', LINKDING));
  await app.cli('accept', 'https://example.org/kilns', 'wood firing');
  await app.see('Kilns');

  await app.press('mod+shift+e');
  await app.click('Firefox');
  await app.see(/duplicates every bookmark/, 'dialog');
  await app.see(/will hold 2 pages/, 'dialog');
  await app.screenshot('export-firefox');
  await app.click('A list to publish');
  await app.see(/Left out for being private/, 'dialog');

  await app.click('linkding');
  await app.click('Only what changed');
  await app.see(/will hold 1 page/, 'dialog');
  await app.screenshot('export-linkding');
  await app.click('Export…');
  const file = app.desktop.path('out.html');
  await app.answerFileDialog('Export bookmarks', file);
  await app.see(/Exported 1 page/, 'dialog');
  await app.see(/Settings > General/, 'dialog');
  await app.screenshot('export-done');
  const changed = await app.cli('export', '--format', 'linkding', '--changed');
  assert.equal(fs.readFileSync(file, 'utf8'), changed);
});
