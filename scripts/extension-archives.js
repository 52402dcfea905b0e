// Writes the extension as each store wants it into the folder given: without the other family's keys.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import process from 'node:process';

const BUILT = 'ui/extension/dist';
const FOREIGN = {
  chromium: ['key', 'browser_specific_settings', 'scripts'],
  firefox: ['key', 'minimum_chrome_version', 'service_worker'],
};

execFileSync('npm', ['run', '--silent', 'build:extension'], { stdio: 'inherit' });
const manifest = JSON.parse(readFileSync(`${BUILT}/manifest.json`, 'utf8'));
for (const [family, foreign] of Object.entries(FOREIGN)) {
  const own = (key, value) => (foreign.includes(key) ? undefined : value);
  writeFileSync(`${BUILT}/manifest.json`, JSON.stringify(manifest, own, 2));
  const archive = resolve(process.argv[2], `tagloom-${family}.zip`);
  rmSync(archive, { force: true });
  execFileSync('zip', ['-qr', archive, '.'], { cwd: BUILT });
}
