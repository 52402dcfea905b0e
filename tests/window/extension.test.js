import assert from 'node:assert/strict';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';

test('the extension is set up, and taken away, in Settings', async (t) => {
  const app = await App.start({ pages: [{ url: 'https://example.org/' }] });
  t.after(() => app.stop());
  const browsers = async () => (await app.cliJson('extension', 'status'))[0].browsers;

  await app.goTo('Settings');
  await app.click('Set up');
  await app.see('Load unpacked');
  assert.ok((await browsers()).includes('Chromium'));
  await app.screenshot('extension-settings');
  await app.click('Uninstall');
  await eventually(async () => assert.equal(await browsers(), undefined));
});
