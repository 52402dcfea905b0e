// Headless Chromium with the extension, driven through the DevTools protocol on a pipe.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { eventually } from '../../window/support/app.js';

const OFFLINE = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export class Chromium {
  #sent = 0;
  #awaited = new Map();

  static async start({ home, env, folder }) {
    const browser = new Chromium();
    const flags = [
      ...OFFLINE,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--remote-debugging-pipe',
      '--enable-unsafe-extension-debugging',
      `--user-data-dir=${join(home, '.config/chromium')}`,
      'about:blank',
    ];
    browser.process = spawn('chromium', flags, {
      env,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    });
    let unread = '';
    browser.process.stdio[4].setEncoding('utf8').on('data', (text) => {
      const messages = (unread + text).split('\0');
      unread = messages.pop();
      for (const message of messages.map((it) => JSON.parse(it)))
        browser.#awaited.get(message.id)?.(message);
    });
    ({ id: browser.id } = await browser.send('Extensions.loadUnpacked', { path: folder }));
    return browser;
  }

  async send(method, params = {}, sessionId) {
    const id = ++this.#sent;
    this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const { result, error } = await new Promise((resolve) => this.#awaited.set(id, resolve));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async #find(isIt, filter) {
    return eventually(async () => {
      const { targetInfos } = await this.send('Target.getTargets', { filter });
      return targetInfos.find(isIt).targetId;
    }, 5);
  }

  async #attach(file) {
    const targetId = await this.#find(({ url }) => url === `chrome-extension://${this.id}/${file}`);
    return (await this.send('Target.attachToTarget', { targetId, flatten: true })).sessionId;
  }

  async #evaluate(session, script, args) {
    const expression = `(${script})(...${JSON.stringify(args)})`;
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', options, session);
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  /** Runs a function with the extension's rights. */
  async inExtension(script, ...args) {
    return this.#evaluate(await this.#attach('background.js'), script, args);
  }

  async visit(url) {
    const { targetId } = await this.send('Target.createTarget', { url });
    await this.#find(
      (page) => page.targetId === targetId && page.title && !url.includes(page.title),
    );
    this.tab = await this.#find((tab) => tab.url === url, [{ type: 'tab' }]);
  }

  /** As the toolbar's button or the shortcut does. */
  async openPopup() {
    await this.send('Extensions.triggerAction', { id: this.id, targetId: this.tab });
    this.popup = await this.#attach('popup.html');
  }

  inPopup(script, ...args) {
    return this.#evaluate(this.popup, script, args);
  }

  async press(...keys) {
    for (const key of keys) {
      const text = key.length === 1 ? key : undefined;
      await this.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text }, this.popup);
    }
  }

  async screenshot(scheme) {
    const features = [{ name: 'prefers-color-scheme', value: scheme }];
    await this.send('Emulation.setEmulatedMedia', { features }, this.popup);
    await this.inPopup(() => new Promise((resolve) => setTimeout(resolve, 300)));
    return Buffer.from((await this.send('Page.captureScreenshot', {}, this.popup)).data, 'base64');
  }

  async stop() {
    void this.send('Browser.close');
    await once(this.process, 'exit');
  }
}
