import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';

const TOKEN = 'a1b2c3d4';
const TOPICS = {
  baking: ['Sourdough bread at home', 'Rye bread, step by step', 'Why bread dough rises'],
  rust: ['Rust lifetimes explained', 'Async Rust in practice', 'Error handling in Rust'],
};

/** Enough of linkding's API for the window; the command line's tests have its traps. */
async function startLinkding(t) {
  const bookmarks = [];
  const add = (title, tag_names = []) => {
    const id = bookmarks.length + 1;
    bookmarks.push({ id, url: `https://example.org/${id}`, title, tag_names });
  };
  const server = http.createServer(async (request, response) => {
    if (request.headers.authorization !== `Token ${TOKEN}`) return response.writeHead(401).end();
    const route = request.url.split(/[/?]/)[3];
    const bookmark = bookmarks[route - 1];
    if (request.method === 'PATCH') Object.assign(bookmark, await json(request));
    const results = route === 'archived' ? [] : bookmarks;
    response.end(JSON.stringify(bookmark ?? { count: results.length, results }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}`, bookmarks, add };
}

test('new pages arrive from a service, and their tags go back once they are seen', async (t) => {
  const { address, bookmarks, add } = await startLinkding(t);
  for (const [tag, titles] of Object.entries(TOPICS)) titles.forEach((title) => add(title, [tag]));
  add('An old page without tags');
  const app = await App.start();
  t.after(() => app.stop());

  const nothingWaits = () => app.see(/^(?!.*to send).*Your sources/, '[data-screen=sources]');

  await app.click('Connect a service');
  await app.fill('Address', address);
  await app.fill('Token', 'wrong');
  await app.press('Enter');
  await app.see('refused the token', 'dialog');
  await app.screenshot('sources-connect');
  await app.fill('Token', TOKEN);
  await app.press('Enter');
  await app.see('7 pages', '[data-source=linkding]');

  add('Focaccia, the easiest bread');
  add('Traits in Rust');
  await app.click('Sync now');
  await app.see('baking', '[aria-label="New pages"] [data-tag]');
  await app.cli('accept', 'https://example.org/1', 'slow food');
  await app.cli('untag', 'https://example.org/4', 'rust');
  await app.see('2 pages to send');
  await app.screenshot('sources');
  assert.deepEqual(bookmarks[0].tag_names, ['baking']);

  await app.press('Enter');
  await app.see('slow-food', 'dialog');
  await app.screenshot('sources-send');
  await app.press('Enter');
  await app.see('Sent the tags of 2 pages');
  assert.deepEqual(bookmarks[0].tag_names, ['baking', 'slow-food']);

  await nothingWaits();
  await app.click('Send my changes at once');
  await app.find('[data-source=linkding] :checked');
  await app.cli('accept', 'https://example.org/2', 'rye');
  await eventually(() => assert.deepEqual(bookmarks[1].tag_names, ['baking', 'rye']));
  await nothingWaits();

  await app.click('Review 2 new pages');
  await app.see(/Focaccia|Traits in Rust/, '[data-screen=review]');
  await app.see('2 left');
});
