/** Drives the real window through WebKitWebDriver, beside the real command line. */
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Builder, By, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { Desktop, run } from './desktop.js';
import { findControl, stillness, textsOf } from './locate.js';

const ROOT = path.resolve(import.meta.dirname, '../../..');
const APP = path.resolve(ROOT, process.env.TAGLOOM_APP ?? 'target/debug/tagloom-app');
const CLI = path.resolve(ROOT, process.env.TAGLOOM_CLI ?? 'target/debug/tagloom');
const PATIENCE_MS = Number(process.env.TAGLOOM_PATIENCE_MS ?? 60_000);
const KEYS = { mod: Key.CONTROL, Enter: Key.RETURN, Backspace: Key.BACK_SPACE };

/** `ArrowDown` as Selenium's `Key.ARROW_DOWN`, and a character as itself. */
function seleniumKey(name) {
  if (name.length === 1) return name;
  return KEYS[name] ?? Key[name.replace(/(?<=.)[A-Z]/g, '_$&').toUpperCase()];
}

/** Repeats `check` until it stops throwing, and gives its result. */
export async function eventually(check, pauseMs = 100) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(pauseMs);
    }
  }
}

export class App {
  /** Selenium's driver, for whatever the methods below do not cover. */
  driver;
  desktop;
  #server;

  /**
   * Opens the window on a scratch library. `pages` are imported first, then `prepare(app)` runs.
   * `env` is added to the environment of the window and the command line.
   */
  static async start({ pages = [], prepare, env = {} } = {}) {
    const app = new App();
    const ui = { TAGLOOM_UI: path.join(ROOT, 'ui/dist'), TAURI_WEBVIEW_AUTOMATION: 'true' };
    app.desktop = await Desktop.start({ ...ui, ...env });
    try {
      if (pages.length > 0) await app.importPages(pages);
      await prepare?.(app);
      await app.#startServer();
      await app.open();
    } catch (error) {
      app.desktop.stop();
      throw error;
    }
    return app;
  }

  async #startServer() {
    const port = await findFreePort('127.0.0.1');
    const output = process.env.TAGLOOM_LOG ? 'inherit' : 'ignore';
    this.desktop.spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], output);
    this.#server = `http://127.0.0.1:${port}`;
    await waitForServer(this.#server, PATIENCE_MS);
  }

  async open(args = []) {
    this.driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(this.#server)
      .withCapabilities({ browserName: 'wry', 'webkitgtk:browserOptions': { binary: APP, args } })
      .build();
    await this.driver.manage().setTimeouts({ script: 5 * PATIENCE_MS });
    await this.find('main');
  }

  async quit() {
    await this.driver?.quit();
    this.driver = undefined;
    // While the old process holds its name on the bus, a new one would hand over to it and exit.
    await eventually(async () => assert.doesNotMatch(await this.desktop.busNames(), /tagloom/i));
  }

  async restart() {
    await this.quit();
    await this.open();
  }

  async stop() {
    await this.quit().finally(() => this.desktop.stop());
  }

  /** Starts the app once more, as a browser does for a link. It hands over and exits. */
  async launchAgain(...args) {
    await run(APP, args, { env: this.desktop.env, timeout: PATIENCE_MS });
  }

  /** Runs the command line on the window's library, and gives what it printed. */
  async cli(...args) {
    return (await run(CLI, args, { env: this.desktop.env, maxBuffer: Infinity })).stdout;
  }

  /** Like `cli` with `--json`, and gives one object for each line. */
  async cliJson(...args) {
    const lines = (await this.cli(...args, '--json')).split('\n');
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  async importPages(pages) {
    const lines = pages.map((page) => `${JSON.stringify(page)}\n`).join('');
    await this.cli('import', this.writeFile('pages.jsonl', lines));
  }

  /** Writes a file in the scratch folder, and gives its path. */
  writeFile(name, content) {
    const file = this.desktop.path(name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    return file;
  }

  /** Waits for an element by CSS selector. */
  find(selector) {
    return eventually(() => this.driver.findElement(By.css(selector)));
  }

  /** Waits for the enabled control whose label or text is `name`, or else starts with it. */
  control(name, within) {
    return eventually(async () => {
      const control = await this.driver.executeScript(findControl, name, within);
      assert.ok(control, `no control is named "${name}"`);
      return control;
    });
  }

  /** Waits for the page to settle first: a click lands on whatever has moved under the pointer. */
  async click(name, within) {
    await this.control(name, within);
    await this.driver.executeScript(stillness);
    await eventually(async () => (await this.control(name, within)).click());
  }

  /** Opens a screen from the sidebar. */
  async goTo(title) {
    await this.click(title, 'nav');
  }

  /** Replaces the text of the field with this label. */
  async fill(name, text) {
    await this.click(name);
    await this.press('mod+a', 'Backspace');
    await this.type(text);
  }

  /** Picks an option of the `Select` with this label. */
  async choose(name, option) {
    const select = await this.control(name);
    await (await select.findElement(By.xpath(`option[.=${JSON.stringify(option)}]`))).click();
  }

  /** Types wherever the focus is. */
  async type(text) {
    if (text) await this.driver.actions().sendKeys(text).perform();
  }

  /** Presses chords in turn, written as the shortcuts are: `mod+z`, `Enter`, `?`. */
  async press(...chords) {
    for (const chord of chords) {
      const keys = chord.split(/\+(?=.)/).map(seleniumKey);
      const actions = this.driver.actions();
      for (const key of keys) actions.keyDown(key);
      for (const key of keys.reverse()) actions.keyUp(key);
      await actions.perform();
    }
  }

  /** The text of each element that matches, now. */
  texts(selector) {
    return this.driver.executeScript(textsOf, selector);
  }

  /** Waits until `text`, a string or a pattern, is on show. */
  async see(text, within = 'body') {
    await eventually(async () => {
      const shown = (await this.texts(within)).join('\n');
      const found = text instanceof RegExp ? text.test(shown) : shown.includes(text);
      assert.ok(found, `expected "${text}" in: ${shown}`);
    });
  }

  /** Waits until the matching elements have exactly these texts. */
  async seeAll(selector, expected) {
    await eventually(async () => assert.deepEqual(await this.texts(selector), expected));
  }

  /** Answers the real file dialog that has this title: to open, pick a folder, or save. */
  async answerFileDialog(title, file) {
    const { desktop } = this;
    const search = ['search', '--onlyvisible', '--name', `^${title}$`];
    const dialog = await eventually(() => desktop.xdotool(...search));
    // It opens on the recent files, where no folder can be picked.
    await desktop.xdotool('windowfocus', '--sync', dialog, 'key', 'alt+Home', 'sleep', '0.5');
    await desktop.xdotool('key', 'ctrl+l', 'ctrl+a');
    await desktop.xdotool('type', file);
    // The dialog ignores Enter while it is still completing the name.
    await eventually(async () => {
      await sleep(700);
      if (!(await desktop.xdotool(...search).catch(() => ''))) return;
      await desktop.xdotool('key', '--window', dialog, 'Return').catch(() => {});
      throw new Error(`the dialog "${title}" stays open`);
    });
  }

  /** Sends a request as the interface does. */
  request(name, args = {}) {
    return this.invoke('request', { name, args });
  }

  /** Calls a Tauri command directly. */
  async invoke(command, args = {}) {
    const script = (command, args) =>
      window.__TAURI_INTERNALS__.invoke(command, args).then(
        (value) => ({ value }),
        (failure) => ({ failure: failure.message ?? failure }),
      );
    const { value, failure } = await this.driver.executeScript(script, command, args);
    if (failure) throw new Error(failure);
    return value;
  }

  /** With `TAGLOOM_SCREENSHOTS` set to a folder, saves `NAME-light.png` and `NAME-dark.png`. */
  async screenshot(name) {
    const folder = process.env.TAGLOOM_SCREENSHOTS;
    if (!folder) return;
    fs.mkdirSync(folder, { recursive: true });
    for (const theme of ['dark', 'light']) {
      await this.driver.executeScript(`document.documentElement.dataset.theme = '${theme}'`);
      await sleep(300);
      // On a busy machine the old theme is still on screen until two frames have been drawn.
      await this.driver.executeScript(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      const image = await this.driver.takeScreenshot();
      fs.writeFileSync(path.join(folder, `${name}-${theme}.png`), image, 'base64');
    }
  }
}
