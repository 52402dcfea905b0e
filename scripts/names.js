// Refuses names that a disk which ignores case, as on macOS and Windows, would take for each other.
import { execFileSync } from 'node:child_process';
import process from 'node:process';

const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
const files = execFileSync('git', listing, { encoding: 'utf8' }).split('\0');

const withFolders = (file) => file.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/'));
// An import leaves out a script's extension, so `./a.svelte` may mean `a.svelte.ts`.
const names = new Set(files.flatMap(withFolders).map((name) => name.replace(/\.[jt]s$/, '')));

const seen = new Map();
for (const name of names) {
  const twin = seen.get(name.toLowerCase());
  if (twin) {
    console.error(`${twin} and ${name} differ only in letter case. Rename one.`);
    process.exitCode = 1;
  }
  seen.set(name.toLowerCase(), name);
}
