// Times the extension's popup in Chromium, from the shortcut to its suggested tags, with no window open.
// Usage: TAGLOOM_CLI=target/release/tagloom node bench/popup.js EXPORT
import { setTimeout as sleep } from 'node:timers/promises';
import { Chromium } from '../tests/extension/support/chromium.js';
import { start } from '../tests/extension/support/setup.js';

const ROUNDS = 8;

const shown = () =>
  new Promise((resolve) => {
    const look = () => document.querySelector('[role=listbox]') && resolve(Date.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
    look();
  });

const { browser, cli, url, stop } = await start(Chromium, process.argv[2]);
try {
  // The index is built once, as it would have been by any earlier use.
  cli('suggest', cli('search', '--limit', '1')[0].url);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await browser.visit(url(round));
    const opened = Date.now();
    await browser.openPopup();
    times.push((await browser.inPopup(shown)) - opened);
    await browser.inPopup(() => void setTimeout(() => window.close()));
    await sleep(1000);
  }
  console.log(`just after the browser's start: ${times[0]} ms`);
  console.log(`then: ${times.slice(1).join(', ')} ms`);
} finally {
  await stop();
}
