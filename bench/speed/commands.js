/** The command line: time and peak memory of whole processes, one run each. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const NEW_PAGE = 'https://example.org/new';

/** `fetch` and `keywords` do not depend on the library's size, and have benchmarks of their own. */
function commandsFor({ url, title, tags: [tag] }) {
  const word = title.split(' ')[0];
  return {
    'import, again': ['import', 'export.jsonl'],
    'export --format html': ['export', '--format', 'html'],
    'search WORD': ['search', '--limit', '20', '--', word],
    folders: ['folders'],
    add: ['add', NEW_PAGE, '--title', title],
    edit: ['edit', NEW_PAGE, '--notes', word],
    'suggest URL': ['suggest', NEW_PAGE],
    'suggest --untagged': ['suggest', '--untagged'],
    'review queue': ['review', 'queue'],
    'review tag': ['review', 'tag', tag],
    'accept URL TAG': ['accept', NEW_PAGE, tag],
    untag: ['untag', NEW_PAGE, tag],
    reject: ['reject', url, 'unwanted'],
    'accept --above 0.8': ['accept', '--above', '0.8'],
    'undo of that': ['undo'],
    'redo of that': ['redo'],
    history: ['history'],
    'retag, every page': ['retag', '--search', '-is:trashed', '--add', 'everything'],
    'tag rename, on every page': ['tag', 'rename', 'everything', 'all of it'],
    'tag list': ['tag', 'list'],
    'tag tidy': ['tag', 'tidy'],
    'tag delete, on every page': ['tag', 'delete', 'all of it'],
    autotag: ['autotag', '--dry-run'],
    'rule add': ['rule', 'add', 'host', new URL(url).host, 'by rule'],
    related: ['related', url],
    duplicates: ['duplicates'],
    merge: ['merge', url, NEW_PAGE],
    delete: ['delete', url],
    'empty-trash': ['empty-trash'],
    'fetch --dry-run': ['fetch', '--dry-run'],
    evaluate: ['evaluate'],
    'backup create': ['backup', 'create'],
  };
}

export function measure(file) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'tagloom-speed-'));
  const env = { HOME: cwd, TAGLOOM_LIBRARY: 'library.db', TAGLOOM_MODELS: 'no-model' };
  const program = path.resolve(process.env.TAGLOOM_CLI);
  const results = new Map();

  function time(name, args) {
    const start = performance.now();
    const timed = ['--format=%M', '--output=peak', program, ...args];
    execFileSync('/usr/bin/time', timed, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
    const took = performance.now() - start;
    const megabytes = fs.readFileSync(path.join(cwd, 'peak'), 'utf8') / 1024;
    results.set(
      `\`${name}\``,
      `${Math.round(took).toLocaleString('en')} ms, ${Math.round(megabytes)} MB`,
    );
  }

  try {
    time('import', ['import', file]);
    time('export', ['export', '--output', 'export.jsonl']);
    const newest = ['--json', 'search', '--limit', '1', '--', '-is:untagged'];
    const page = JSON.parse(execFileSync(program, newest, { cwd, env }));
    for (const [name, args] of Object.entries(commandsFor(page))) time(name, args);
    return results;
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}
