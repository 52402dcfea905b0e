// A scratch home with a library and the extension set up, a site on loopback, and a browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { eventually } from '../../window/support/app.js';

const CLI = resolve(process.env.TAGLOOM_CLI ?? 'target/debug/tagloom');

const TOPICS = {
  baking: ['Kitchen', 'sourdough starter flour oven crust loaf'],
  sailing: ['Boats', 'keel mainsail harbour tack anchor rigging'],
  opera: ['Music', 'soprano aria libretto tenor overture stage'],
};

// A script draws its text, so no fetch could read that.
const PAGE = `<title>Sourdough starter on Sunday</title><main></main><script>
  document.querySelector('main').innerHTML = '<p>${'The sourdough starter and flour make a loaf with a fine crust in the oven. '.repeat(6)}';
</script>`;

export function examplePages() {
  return Object.entries(TOPICS).flatMap(([tag, [folder, words]]) =>
    words.split(' ').flatMap((word, at) =>
      ['Notes', 'More'].map((kind) => ({
        url: `https://example.org/${kind}/${word}`,
        title: `${kind} on ${word} and ${words.split(' ')[(at + 1) % 6]}`,
        text: words,
        tags: [tag],
        folders: [[folder]],
      })),
    ),
  );
}

/** `file` is imported first. Without one, the library has three topics. */
export async function start(Browser, file) {
  const home = mkdtempSync(join(tmpdir(), 'tagloom-extension-'));
  const env = { PATH: process.env.PATH, HOME: home };
  const cli = (...args) =>
    execFileSync(CLI, ['--json', ...args], {
      env,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    })
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const examples = join(home, 'pages.jsonl');
  writeFileSync(
    examples,
    examplePages()
      .map((page) => JSON.stringify(page))
      .join('\n'),
  );
  cli('import', file ?? examples);

  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(PAGE),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const [{ folder }] = cli('extension', 'install');
  const browser = await Browser.start({ home, env, folder });
  const see = (text) =>
    eventually(async () =>
      assert.match(await browser.inPopup(() => document.body.innerText), text),
    );
  return {
    browser,
    cli,
    url: (path) => `http://127.0.0.1:${server.address().port}/${path}`,
    page: (url) => cli('search').find((page) => page.url === url),
    see,
    async click(label) {
      await see(new RegExp(label));
      const press = (label) =>
        [...document.querySelectorAll('button')].find((it) => it.innerText.includes(label)).click();
      await browser.inPopup(press, label);
    },
    async stop() {
      await browser.stop();
      server.close().closeAllConnections();
      rmSync(home, { recursive: true, maxRetries: 5 });
    },
  };
}
