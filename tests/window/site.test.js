import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';

const bare = (title) => `---\ntitle: ${title} # mine\n---\nKnead the bread and bake it.\n`;

test('the Site screen', async (t) => {
  const app = await App.start();
  t.after(() => app.stop());
  for (const loaf of ['rye', 'spelt', 'wheat', 'barley']) {
    const matter = `title: ${loaf} bread\nkeywords: baking, ${loaf}`;
    app.writeFile(`site/${loaf}.md`, `---\n${matter}\n---\nKnead the bread and bake it.\n`);
  }
  app.writeFile('site/broken.md', '---\ntitle: [\n---\n');
  const [first, second] = ['a', 'b'].map((name) => app.writeFile(`site/${name}.md`, bare('Bread')));
  const text = (file) => fs.readFileSync(file, 'utf8');

  await t.test('opens a folder, and suggests for its first page without keywords', async () => {
    await app.goTo('Site');
    await app.click('Open a folder');
    await app.answerFileDialog('Open a site', path.dirname(first));
    await app.see('a.md', '[data-path]');
    await app.see('baking', '[aria-label=Suggestions]');
    await app.see('baking', '[data-page="b.md"]');
  });

  await t.test('keeps a decision without writing, and returns to its page on undo', async () => {
    await app.press('0', 'Space');
    await app.type('yeast,');
    await app.see('yeast', '[data-tag=yeast]');
    await app.press('Enter');
    await app.see('b.md', '[data-path]');
    await app.press('mod+z');
    await app.see('a.md', '[data-path]');
    await app.press('mod+shift+z');
    await app.see('Write 1 page');
    assert.equal(text(first), bare('Bread'));
  });

  await t.test('shows the diff after a restart, writes it, and takes it back', async () => {
    await app.restart();
    await app.goTo('Site');
    await app.click('Write 1 page');
    await app.seeAll('dialog ins', ['keywords: yeast']);
    await app.click('Write 1 file', 'dialog');
    await app.see('Wrote 1 file');
    assert.equal(text(first), bare('Bread').replace('mine\n', 'mine\nkeywords: yeast\n'));
    await app.press('mod+z');
    await eventually(() => assert.equal(text(first), bare('Bread')));
  });

  await t.test('fills the gaps, but not a file that was saved after the diff', async () => {
    await app.click('Fill gaps');
    await app.see('baking', '[data-diff="b.md"]');
    fs.writeFileSync(second, bare('Buns'));
    await app.click('Write 2 files', 'dialog');
    await app.see('it has changed since', 'dialog');
    assert.match(text(first), /keywords: yeast/);
    assert.equal(text(second), bare('Buns'));
    await eventually(async () => {
      await app.press('Escape');
      assert.deepEqual(await app.texts('dialog'), []);
    });
  });

  await t.test('audits the site', async () => {
    await app.click('Audit');
    await app.see('its front matter cannot be read');
    await app.click('b.md');
    await app.see('Buns', 'h2');
  });

  await t.test('finds keywords for pasted text, and guards addresses', async () => {
    await app.click('Text or URL');
    await app.fill('Text, Markdown', 'Oat bread. Knead the bread and bake it.');
    await app.click('Find keywords');
    await app.see('baking', '[data-snippet]');
    await app.choose('Form of the snippet', 'JSON-LD');
    await app.see('schema.org', '[data-snippet]');
    await app.click('Copy');
    await app.see('Copied');

    const server = http.createServer((_, answer) => answer.end()).listen(0, '127.0.0.1');
    t.after(() => server.close());
    await once(server, 'listening');
    await app.fill('Text, Markdown', `http://127.0.0.1:${server.address().port}/`);
    await app.click('Find keywords');
    await app.see('private network');
  });
});

test('keywords reach the built page, or a table', async (t) => {
  const app = await App.start();
  t.after(() => app.stop());
  const config = app.writeFile('site/mkdocs.yml', 'site_name: Bread\n');
  const page = '# JavaScript on GitHub\n\nPublish JavaScript on GitHub, by a zebra crossing.\n';
  const [first, second, third] = ['a', 'b', 'c'].map((it) =>
    app.writeFile(`site/docs/${it}.md`, page),
  );
  const text = (file) => fs.readFileSync(file, 'utf8');

  await t.test(
    'says that the templates print nothing, and keeps the case of what is typed',
    async () => {
      await app.goTo('Site');
      await app.see('Keywords for your own pages');
      await app.screenshot('site-welcome');
      await app.click('Open a folder');
      await app.answerFileDialog('Open a site', path.dirname(first));
      await app.see('templates do not print');
      await app.see('JavaScript', '[aria-label=Suggestions]');
      await app.screenshot('site-review');
      await app.press('0', 'Space');
      await app.type('JavaScript,GitHub,Zebra Crossing,');
      await app.see('Zebra Crossing', '[data-tag="Zebra Crossing"]');
      await app.press('Enter');
      await app.see('b.md', '[data-path]');
    },
  );

  await t.test('writes the ticked files with the template', async () => {
    await app.click('Fill gaps');
    await app.see('extrahead', '[data-diff="overrides/main.html"]');
    await app.click('b.md', 'dialog');
    await app.screenshot('site-diff');
    await app.click('Write 4 files', 'dialog');
    await app.see('No page is waiting');
    for (const typed of ['JavaScript', 'GitHub', 'Zebra Crossing'])
      assert.ok(text(first).includes(typed));
    assert.equal(text(second), page);
    assert.match(text(third), /^---\nkeywords: /);
    assert.match(text(config), /custom_dir: overrides/);
  });

  await t.test('exports a table for a WordPress site', async () => {
    const item = `<item><title>Rye bread</title><link>https://example.org/rye/</link>
      <wp:status>publish</wp:status><wp:post_type>post</wp:post_type>
      <category domain="post_tag">Baking</category></item>`;
    const file = app.writeFile('export.xml', `<rss><channel>${item}</channel></rss>`);
    const table = path.join(path.dirname(file), 'table.csv');
    await app.click('More about the site');
    await app.click('Open a page');
    await app.answerFileDialog('Open a page, a WordPress export or a sitemap', file);
    await app.see('Rye bread', 'h2');
    await app.click('Export a table');
    await app.answerFileDialog('Export keywords', table);
    await app.see('Exported the keywords of 1 page');
    assert.match(text(table), /example.org\/rye\/","Rye bread",".*Baking/);
    await app.click('More about the site');
    await app.click('Open an address');
    const server = http.createServer((_, answer) => answer.end()).listen(0, '127.0.0.1');
    t.after(() => server.close());
    await once(server, 'listening');
    await app.fill('Address of the site', `http://127.0.0.1:${server.address().port}/`);
    await app.screenshot('site-address');
    await app.click('Download', 'dialog');
    await app.see('private network');
  });
});
