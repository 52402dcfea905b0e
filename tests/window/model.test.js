import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { test } from 'node:test';
import { App } from './support/app.js';

test('the model is downloaded only on request, and a bad download is a message', async (t) => {
  let requests = 0;
  const mirror = http.createServer((_, reply) => reply.end(`not the model ${++requests}`));
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  t.after(() => mirror.close());
  const app = await App.start({
    pages: [{ url: 'https://example.org/a', title: 'Shaping a loaf' }],
    env: { HF_ENDPOINT: `http://127.0.0.1:${mirror.address().port}` },
  });
  t.after(() => app.stop());

  await app.goTo('Settings');
  await app.see('Not installed');
  assert.equal(requests, 0);
  await app.click('Download 24 MB');
  await app.see('its SHA-256 differs');
  await app.screenshot('model');
  assert.equal((await app.cliJson('model', 'status'))[0].state, 'missing');
});
