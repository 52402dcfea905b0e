import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { test } from 'node:test';
import { App, eventually } from './support/app.js';

const LINKS = { looms: ['shuttles', 'old-yarn'], shuttles: ['looms'], yarn: [] };

/** A small site on loopback. It holds back `/held/…` until `release` is called. */
async function startSite(t) {
  const site = { asked: [] };
  const released = new Promise((resolve) => (site.release = resolve));
  const server = http.createServer(async ({ url }, response) => {
    if (url !== '/favicon.ico') site.asked.push(url);
    if (url.startsWith('/held/')) await released;
    const topic = url.startsWith('/held/') ? 'yarn' : url.slice(1);
    if (topic === 'old-yarn') return response.writeHead(301, { location: '/yarn' }).end();
    if (!LINKS[topic]) return response.writeHead(404).end();
    const links = LINKS[topic].map((to) => `<a href="/${to}">more</a>`).join(' and ');
    response.writeHead(200, { 'content-type': 'text/html' });
    response.end(`<title>On ${topic}</title><meta name="keywords" content="${topic}">
      <p>Whoever weaves cloth needs to know about ${topic}, and may want to read ${links}.`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  site.host = `127.0.0.1:${server.address().port}`;
  site.url = (path) => `http://${site.host}/${path}`;
  return site;
}

async function startApp(t, site, paths, prepare) {
  const app = await App.start({ pages: paths.map((path) => ({ url: site.url(path) })), prepare });
  t.after(() => app.stop());
  return app;
}

test('a fetch starts after its sentence, pauses, and resumes after a restart', async (t) => {
  const site = await startSite(t);
  const app = await startApp(t, site, ['held/1', 'looms', 'gone', 'unsubscribe']);
  await app.goTo('Fetch');
  await app.fill('Host to allow', site.host);
  await app.press('Enter');
  await app.see(site.host, '[aria-label="Allowed hosts"]');

  await app.click('Fetch pages…');
  await app.see('3 pages from 1 site', 'dialog');
  await app.see('Each site will see your IP address', 'dialog');
  await app.see('It looks like an action', 'dialog');
  await app.screenshot('fetch-start');
  assert.deepEqual(site.asked, []);

  await app.press('Enter');
  await app.see('2 of 3 pages', 'main');
  await app.screenshot('fetch-running');
  await app.click('Pause');
  await app.see('1 page waiting');
  await app.restart();
  await app.goTo('Fetch');
  await app.see('1 page waiting');
  await app.screenshot('fetch-paused');

  site.release();
  await app.click('Resume');
  await app.seeAll('.states button', [
    'Fetched 2',
    'Moved 0',
    'Dead 1',
    'Failed 0',
    'Not fetched 1',
  ]);
  assert.deepEqual(site.asked.toSorted(), ['/gone', '/held/1', '/held/1', '/looms']);
});

test('a fetch can be cancelled, and a site crawled and forgotten', async (t) => {
  const site = await startSite(t);
  const app = await startApp(t, site, ['held/1'], (app) => app.cli('hosts', 'allow', site.host));
  await app.goTo('Fetch');
  await app.press('f');
  await app.click('Start fetching');
  await app.see('0 of 1 page', 'main');
  await app.click('Cancel the rest');
  await app.seeAll('[aria-label=Queue]', []);

  await app.click('Crawl a site…');
  await app.fill('First page', site.url('looms'));
  await app.screenshot('fetch-crawl');
  await app.press('Enter');
  await app.see('127.0.0.1 3 pages', 'main');
  await app.screenshot('fetch-crawled');
  await app.click('Forget 127.0.0.1');
  await eventually(async () => assert.deepEqual(await app.cliJson('crawl', '--list'), []));
});

test('the detail pane shows a page’s state, and its links lead from page to page', async (t) => {
  const site = await startSite(t);
  const app = await startApp(t, site, ['shuttles', 'old-yarn', 'looms'], async (app) => {
    await app.cli('hosts', 'allow', site.host);
    await app.cli('fetch', site.url('shuttles'), site.url('old-yarn'));
  });
  const state = '[aria-label=Link]';
  await app.see('Not fetched', state);
  await app.click('Fetch now');
  await app.see('Each site will see', 'dialog');
  await app.press('Enter');
  await app.see('Fetched', state);
  await app.see('On shuttles', '[aria-label="Linked pages"] ul');

  await app.click('On yarn', '.graph');
  await app.see('Moved', state);
  await app.seeAll('[aria-label="Linked pages"] li', ['On looms']);
  await app.screenshot('fetch-moved');
  await app.click('Use the new address');
  await app.see('Changed the address');
  assert.equal((await app.cliJson('search', '"on yarn"'))[0].url, site.url('yarn'));
});

test('a library that is all private is fetched after one question', async (t) => {
  const site = await startSite(t);
  const pages = ['looms', 'yarn'].map((path) => ({ url: site.url(path), private: true }));
  const app = await App.start({ pages, prepare: (app) => app.cli('hosts', 'allow', site.host) });
  t.after(() => app.stop());
  await app.goTo('Fetch');
  await app.click('Fetch pages…');
  await app.see('Also fetch the 2 pages marked private', 'dialog');
  await app.screenshot('fetch-private');
  await app.click('Also fetch the 2 pages');
  await app.see('2 pages from 1 site', 'dialog');
  await app.click('Start fetching');
  await app.see('Fetched 2 pages');
});

test('a new page gets its title by one key, and Enter saves the ticked tags', async (t) => {
  const site = await startSite(t);
  const pages = Array.from({ length: 60 }, (_, at) => {
    const [topic, tags] = at % 2 ? ['looms', ['looms']] : ['ovens', ['baking']];
    return { url: `https://example.org/${topic}/${at}`, title: `On ${topic}, part ${at}`, tags };
  });
  const app = await App.start({ pages, prepare: (app) => app.cli('hosts', 'allow', site.host) });
  t.after(() => app.stop());
  await app.see('On looms');
  await app.press('mod+n');
  await app.fill('Address', site.url('gone'));
  await app.press('mod+t');
  await app.see('No title came', 'dialog');
  await app.fill('Address', site.url('looms'));
  assert.deepEqual(site.asked, ['/gone']);
  await app.press('mod+t');
  await app.see('looms', 'dialog li:has(:checked)');
  await app.screenshot('add-page');
  await app.press('Enter');
  await app.see('Page saved');
  const [page] = await app.cliJson('search', 'site:127.0.0.1');
  assert.deepEqual([page.title, page.tags], ['On looms', ['looms']]);
});

test('a parameter that the owner adds makes duplicates', async (t) => {
  const urls = ['a?partner=7', 'a', 'b?x=1&y=2', 'b?y=2&x=1&mc_cid=3'];
  const app = await App.start({ pages: urls.map((it) => ({ url: `https://example.org/${it}` })) });
  t.after(() => app.stop());
  await app.goTo('Duplicates');
  await app.see('1 group');
  await app.click('Parameters to ignore…');
  await app.fill('Parameter to ignore', 'partner');
  await app.press('Enter');
  await app.see('partner', '[aria-label="Ignored parameters"]');
  await app.screenshot('duplicates-parameters');
  await app.click('Done');
  await app.see('2 groups');
});
