/** Upstream's files, tag by tag. */
import { execFileSync } from 'node:child_process';

const PREFIX = 'openshift-ansible-';
const BATCH = 2000;

function git(repository, args, lines = []) {
  // A partial clone would otherwise fetch what it lacks.
  const env = { ...process.env, GIT_NO_LAZY_FETCH: '1' };
  const input = lines.map((line) => `${line}\n`).join('');
  return execFileSync('git', ['-C', repository, ...args], { input, env, maxBuffer: 2 ** 30, encoding: 'latin1' });
}

const linesOf = (text) => text.split('\n').filter(Boolean);

export function tagsIn(repository) {
  return linesOf(git(repository, ['tag', '--list', `${PREFIX}3.*`])).map((tag) => tag.slice(PREFIX.length));
}

/** For each tag, the files that differ from those of the tag before it. One that is gone, or is a link, has no blob. */
export function changesAlong(repository, tags) {
  const wanted = tags.map((tag) => `${PREFIX}${tag}^{tree}`);
  const trees = linesOf(git(repository, ['cat-file', '--batch-check=%(objectname)'], wanted));
  const empty = git(repository, ['hash-object', '-t', 'tree', '--stdin']).trim();
  const pairs = trees.map((tree, index) => `${trees[index - 1] ?? empty} ${tree}`);
  const changes = [];
  for (const line of linesOf(git(repository, ['diff-tree', '--stdin', '-r', '--no-renames'], pairs))) {
    const [, mode, , blob, , path] = line.split(/[ \t]/);
    if (line.startsWith(':')) changes.at(-1).push({ path, blob: mode.startsWith('100') ? blob : undefined });
    else changes.push([]);
  }
  return changes;
}

export function* textsOf(repository, blobs) {
  for (let start = 0; start < blobs.length; start += BATCH) {
    const output = git(repository, ['cat-file', '--batch'], blobs.slice(start, start + BATCH));
    for (let at = 0; at < output.length; ) {
      const body = output.indexOf('\n', at) + 1;
      const [blob, , size] = output.slice(at, body - 1).split(' ');
      if (size === undefined) throw new Error(`the repository lacks the blob ${blob}`);
      yield output.slice(body, body + Number(size));
      at = body + Number(size) + 1;
    }
  }
}
