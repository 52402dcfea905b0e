// Times the extension's popup in Chromium up to its suggested tags, with no window open. Counts from
// when the browser opens the popup's page, and from the shortcut, which adds the browser's own delay.
// Usage: TAGLOOM_CLI=target/release/tagloom node bench/popup.js EXPORT
import { setTimeout as sleep } from 'node:timers/promises';
import { Chromium } from '../tests/extension/support/chromium.js';
import { start } from '../tests/extension/support/setup.js';

const ROUNDS = 8;

const shown = () =>
  new Promise((resolve) => {
    const times = () => ({ opened: performance.timeOrigin, suggested: Date.now() });
    const look = () => document.querySelector('[role=listbox]') && resolve(times());
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
    look();
  });

const { browser, cli, url, stop } = await start(Chromium, process.argv[2]);
try {
  // The index is built once, as it would have been by any earlier use.
  cli('suggest', cli('search', '--limit', '1')[0].url);
  const [fromOpening, fromShortcut] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await browser.visit(url(round));
    const pressed = Date.now();
    await browser.openPopup();
    const { opened, suggested } = await browser.inPopup(shown);
    fromOpening.push(Math.round(suggested - opened));
    fromShortcut.push(suggested - pressed);
    await browser.inPopup(() => void setTimeout(() => window.close()));
    await sleep(1000);
  }
  console.log('The first round is while the browser and the host still start.');
  console.log(`from the popup's opening: ${fromOpening.join(', ')} ms`);
  console.log(`from the shortcut: ${fromShortcut.join(', ')} ms`);
} finally {
  await stop();
}
