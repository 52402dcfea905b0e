/**
 * Times every command and every screen's main action, with peak memory.
 *
 *     cargo build --release && node bench/speed/main.js [--only commands|screens] [EXPORT...]
 *
 * Without exports it generates libraries of 1,000, 10,000 and 100,000 bookmarks. It needs GNU time,
 * and what the window tests need. The language model is left out.
 */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { generate } from './library.js';

process.env.TAGLOOM_APP ??= 'target/release/tagloom-app';
process.env.TAGLOOM_CLI ??= 'target/release/tagloom';

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' } },
  allowPositionals: true,
});
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tagloom-speed-'));
process.once('exit', () => fs.rmSync(scratch, { recursive: true }));

const files = positionals.map((file) => path.resolve(file));
for (const count of files.length > 0 ? [] : [1_000, 10_000, 100_000]) {
  files.push(path.join(scratch, `${count}.jsonl`));
  fs.writeFileSync(files.at(-1), generate(count));
}

for (const part of values.only ? [values.only] : ['commands', 'screens']) {
  const { measure } = await import(`./${part}.js`);
  const columns = [];
  for (const file of files) columns.push(await measure(file));
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  row(part, ...files.map((file) => path.basename(file)));
  row('---', ...files.map(() => '--:'));
  for (const name of columns[0].keys()) row(name, ...columns.map((column) => column.get(name)));
  console.log();
}
