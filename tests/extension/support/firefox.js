// Headless Firefox with the extension, driven through Marionette with the browser's own rights.
/* global ChromeUtils, Services, gBrowser, PlacesUtils, WebExtensionPolicy */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { eventually } from '../../window/support/app.js';

// Offline mode leaves only loopback within reach, and Marionette switches off updates and telemetry.
const PREFERENCES = {
  'marionette.port': 0,
  'network.dns.disabled': true,
  'network.manage-offline-status': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.bookmarks.testing.skipDefaultBookmarksImport': true,
  'ui.popup.disable_autohide': true,
};

export class Firefox {
  #sent = 0;
  #awaited = new Map();

  static async start({ home, env, folder }) {
    const [browser, profile] = [new Firefox(), join(home, 'profile')];
    mkdirSync(profile);
    const line = ([name, value]) => `user_pref("${name}", ${value});\n`;
    writeFileSync(join(profile, 'user.js'), Object.entries(PREFERENCES).map(line).join(''));
    const flags = ['--headless', '--marionette', '--remote-allow-system-access', '--no-remote'];
    browser.process = spawn('firefox-esr', [...flags, '--profile', profile], {
      env,
      stdio: 'ignore',
    });
    const port = await eventually(
      () => Number(readFileSync(join(profile, 'MarionetteActivePort'))) || fail(),
    );
    browser.#listen(connect(port, '127.0.0.1'));
    await browser.send('WebDriver:NewSession');
    ({ value: browser.id } = await browser.send('Addon:Install', {
      path: folder,
      temporary: true,
    }));
    return browser;
  }

  #listen(socket) {
    this.socket = socket.on('error', () => {});
    let unread = Buffer.alloc(0);
    socket.on('data', (bytes) => {
      unread = Buffer.concat([unread, bytes]);
      for (let colon; (colon = unread.indexOf(':')) > 0;) {
        const end = colon + 1 + Number(unread.subarray(0, colon));
        if (unread.length < end) break;
        const message = JSON.parse(unread.subarray(colon + 1, end));
        this.#awaited.get(message[1])?.(message);
        unread = unread.subarray(end);
      }
    });
  }

  async send(command, parameters = {}) {
    const message = JSON.stringify([0, ++this.#sent, command, parameters]);
    this.socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await new Promise((resolve) =>
      this.#awaited.set(this.#sent, resolve),
    );
    if (error) throw new Error(`${command}: ${error.message}`);
    return result;
  }

  /** Runs a function in the browser's own window. */
  async inBrowser(script, ...args) {
    await this.send('Marionette:SetContext', { value: 'chrome' });
    const call = { script: `return (${script})(...arguments)`, args };
    return (await this.send('WebDriver:ExecuteScript', call)).value;
  }

  async visit(url) {
    await this.send('Marionette:SetContext', { value: 'content' });
    await this.send('WebDriver:Navigate', { url });
  }

  async openPopup() {
    await this.inBrowser((id) => {
      const { ExtensionParent } = ChromeUtils.importESModule(
        'resource://gre/modules/ExtensionParent.sys.mjs',
      );
      const { extension } = WebExtensionPolicy.getByID(id);
      void ExtensionParent.apiManager.global
        .browserActionFor(extension)
        .triggerAction(gBrowser.ownerDocument.defaultView);
    }, this.id);
  }

  async inPopup(script, ...args) {
    const run = (source) =>
      new Promise((resolve) => {
        const { messageManager } = document.querySelector('browser.webextension-popup-browser');
        const topic = `answer${Services.uuid.generateUUID()}`;
        messageManager.addMessageListener(topic, ({ data }) => resolve(data));
        const inFrame = `{
          const { document, KeyboardEvent } = content;
          try { sendAsyncMessage('${topic}', { value: ${source} }); }
          catch (error) { sendAsyncMessage('${topic}', { error: String(error) }); }
        }`;
        messageManager.loadFrameScript(`data:,${encodeURIComponent(inFrame)}`, false);
      });
    const { value, error } = await this.inBrowser(run, `(${script})(...${JSON.stringify(args)})`);
    if (error) throw new Error(error);
    return value;
  }

  async press(...keys) {
    const press = (key) =>
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
      );
    for (const key of keys) await this.inPopup(press, key);
  }

  /** As Firefox's own tagging service has them. */
  tagsOf(url) {
    return this.inBrowser((url) => PlacesUtils.tagging.getTagsForURI(Services.io.newURI(url)), url);
  }

  async stop() {
    this.process.kill();
    await once(this.process, 'exit');
  }
}

function fail() {
  throw new Error('Firefox is not listening yet');
}
