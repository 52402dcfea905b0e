/** A private desktop for one test file: its own display, session bus, folders and browser. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

export const run = promisify(execFile);

/** A bus that starts no services, and listens only inside the scratch folder. */
const busConfig = (folder) => `<busconfig>
  <type>session</type>
  <listen>unix:dir=${folder}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>`;

export class Desktop {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tagloom-window-'));
  env = { ...process.env };
  #children = new Set();
  #cleanUp = () => this.stop();

  static async start(env) {
    const desktop = new Desktop();
    process.once('exit', desktop.#cleanUp);
    desktop.#makeFolders();
    desktop.#makeBrowser();
    await Promise.all([desktop.#startDisplay(), desktop.#startBus()]);
    Object.assign(desktop.env, env);
    return desktop;
  }

  /** A path in the scratch folder. */
  path(...names) {
    return path.join(this.folder, ...names);
  }

  /** Starts a program in a process group of its own, which `stop` ends. */
  spawn(program, args, stdio = 'ignore') {
    const child = spawn(program, args, { env: this.env, stdio, detached: true });
    this.#children.add(child);
    child.once('exit', () => this.#children.delete(child));
    return child;
  }

  async xdotool(...args) {
    const { stdout } = await run('xdotool', args, { env: this.env, timeout: 60_000 });
    return stdout.trim();
  }

  async busNames() {
    const call = ['--session', '--print-reply', '--dest=org.freedesktop.DBus', '/'];
    const names = run('dbus-send', [...call, 'org.freedesktop.DBus.ListNames'], { env: this.env });
    return (await names).stdout;
  }

  /** The addresses that were handed to the browser, in order. */
  openedUrls() {
    return fs.readFileSync(this.path('opened'), 'utf8').split('\n').filter(Boolean);
  }

  stop() {
    process.off('exit', this.#cleanUp);
    for (const { pid } of this.#children) if (pid) process.kill(-pid);
    this.#children.clear();
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  #makeFolders() {
    const folders = ['HOME', 'XDG_RUNTIME_DIR', 'XDG_CACHE_HOME', 'XDG_DATA_HOME'];
    for (const name of folders) {
      this.env[name] = this.path(name.toLowerCase());
      fs.mkdirSync(this.env[name], { mode: 0o700 });
    }
    Object.assign(this.env, {
      XDG_CONFIG_HOME: this.path('home', '.config'),
      TAGLOOM_LIBRARY: this.path('library.sqlite'),
      TAGLOOM_MODELS: this.path('models'),
      GDK_BACKEND: 'x11',
      GSETTINGS_BACKEND: 'memory',
      NO_AT_BRIDGE: '1',
    });
  }

  /** Stands in for the browser, so that no test ever loads an address. */
  #makeBrowser() {
    fs.mkdirSync(this.path('bin'));
    fs.writeFileSync(this.path('opened'), '');
    const script = `#!/bin/sh\nprintf '%s\\n' "$1" >> '${this.path('opened')}'\n`;
    fs.writeFileSync(this.path('bin', 'xdg-open'), script, { mode: 0o755 });
    this.env.PATH = `${this.path('bin')}:${this.env.PATH}`;
  }

  async #startDisplay() {
    const args = [
      '-displayfd',
      '1',
      '-screen',
      '0',
      '1600x1000x24',
      '-nolisten',
      'tcp',
      '-noreset',
    ];
    this.env.DISPLAY = `:${await this.#firstLineOf('Xvfb', args)}`;
  }

  async #startBus() {
    fs.writeFileSync(this.path('bus.conf'), busConfig(this.folder));
    const args = ['--config-file', this.path('bus.conf'), '--print-address', '--nofork'];
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.#firstLineOf('dbus-daemon', args);
  }

  async #firstLineOf(program, args) {
    const child = this.spawn(program, args, ['ignore', 'pipe', 'ignore']);
    await once(child, 'spawn');
    for await (const line of createInterface(child.stdout)) return line;
    throw new Error(`${program} did not start`);
  }
}
