import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';
import { pagesWithBacklog, TOPICS } from './support/topics.js';

test('a chat model', async (t) => {
  const asked = [];
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') return response.end('{"data": [{"id": "stand-in"}]}');
    const { address, title } = JSON.parse((await json(request)).messages[1].content);
    asked.push(address);
    const { tags } = Object.values(TOPICS).find((topic) => topic.title === title);
    response.end(JSON.stringify({ choices: [{ message: { content: JSON.stringify({ tags }) } }] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const app = await App.start({ pages: pagesWithBacklog('loaf-1', 'race-1', 'crate-1') });
  t.after(() => server.close().closeAllConnections());
  t.after(() => app.stop());

  await t.test('is sent nothing until a request has been shown', async () => {
    await app.goTo('Settings');
    await app.click('Connect…');
    await app.fill('Server', `http://127.0.0.1:${server.address().port}/v1`);
    await app.click('Test the connection');
    await app.see('It answers, with 1 model');
    await app.screenshot('chat-connect');
    await app.click('Show a request');
    await app.see('https://example.org/', 'dialog pre');
    await app.screenshot('chat-request');
    await app.click('Connect', 'dialog');
    await app.see('stand-in at');
    assert.deepEqual(asked, []);
  });

  await t.test('is asked ahead of a review, and gets a score', async () => {
    await app.goTo('Review');
    await eventually(() => assert.equal(asked.length, 39));
    await app.goTo('Settings');
    await app.see('On 36 pages of yours');
  });

  await t.test('has the size of a run shown, and its trouble told', async () => {
    await app.cli('add', 'https://example.org/new', '--title', TOPICS.loaf.title);
    server.close().closeAllConnections();
    await app.click('Ask about untagged pages…');
    await app.see('1 request, with about', 'dialog');
    await app.screenshot('chat-ask');
    await app.click('Ask', 'dialog');
    await app.see('own suggestions stand');
  });
});
