/** Fails if a dependency that ships has a licence we cannot accept. Given a file, writes their notices to it. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import satisfies from 'spdx-satisfies';

const ACCEPTED = [
  ...['MIT', 'MIT-0', 'Apache-2.0', 'BSD-2-Clause', 'BSD-3-Clause', '0BSD', 'ISC', 'Zlib'],
  ...['Apache-2.0 WITH LLVM-exception', 'BSL-1.0', 'CC0-1.0', 'Unlicense', 'Unicode-3.0'],
  // Copyleft by file, for a font, and for a list of root certificates.
  ...['MPL-2.0', 'OFL-1.1', 'CDLA-Permissive-2.0'],
];

/** @typedef {{ name: string, license: string | null, folder: string }} Dependency */

/** @type {(program: string, args: string[]) => any} */
const json = (program, args) =>
  JSON.parse(execFileSync(program, args, { encoding: 'utf8', maxBuffer: Infinity }));

/** @returns {Dependency[]} */
function crates() {
  const { packages } = json('cargo', ['metadata', '--format-version=1', '--locked']);
  return packages
    .filter((crate) => crate.source)
    .map(({ name, version, license, license_file, manifest_path }) => ({
      name: `${name} ${version}`,
      // Older crates write "MIT/Apache-2.0", and some only name a file such as LICENSE-MIT.
      license: license?.replaceAll('/', ' OR ') ?? license_file?.match(/^LICENSE-(.+)/)?.[1],
      folder: path.dirname(manifest_path),
    }));
}

/** Svelte is a development dependency whose runtime is compiled in. @returns {Dependency[]} */
function npmPackages() {
  const found = json('npm', ['query', ':root .prod, #svelte']);
  return found.map(({ pkgid, license, path }) => ({ name: pkgid, license, folder: path }));
}

/** @type {(dependency: Dependency) => string} */
function notice({ name, license, folder }) {
  const texts = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => fs.readFileSync(path.join(folder, file.name), 'utf8'));
  return [`==== ${name} (${license})`, ...texts].join('\n\n');
}

const staticModel = {
  name: 'The static model, from all-MiniLM-L6-v2',
  license: 'Apache-2.0',
  folder: 'src-tauri/crates/embed',
};
const dependencies = [...crates(), ...npmPackages(), staticModel];
const refused = dependencies.filter(({ license }) => !license || !satisfies(license, ACCEPTED));
for (const { name, license } of refused) console.error(`${name} has the licence ${license}`);
if (refused.length > 0) process.exit(1);
if (process.argv[2]) fs.writeFileSync(process.argv[2], dependencies.map(notice).join('\n\n'));
console.log(`The licences of ${dependencies.length} dependencies are acceptable.`);
