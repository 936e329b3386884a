/** The entries in one file of machines, whichever form it has. */
import { basename } from 'node:path';
import { dictOf } from '../../ansible/python/loose-data.ts';
import type { Dict, Value } from '../../ansible/python/value.ts';
import { YamlDocument } from '../../ansible/python/yaml/document.ts';
import { InputError, type Location } from '../../support/errors.ts';
import { checkLimit, checkNesting } from '../../support/limits.ts';
import { validated } from '../../support/validation.ts';
import { detached, lineEndsIn, type Section, sectionsOf } from './ansible-output.ts';
import { type Entry, GATHER, garbled, gatheredEntry, isGathered } from './entry.ts';
import { unwrapped } from './fact-cache.ts';
import { playbookEntry } from './gathered.ts';
import { hostFileEntry } from './host-files.ts';
import { nodeEntries } from './node-objects.ts';
import { resultIn } from './printed-data.ts';
import { blockMapping } from './printed-yaml.ts';
import { machinesSchema } from './schema.ts';

/** Not in a module's raw output, which `-vvv` prints after `<host>` as well as the result. */
const NODENAME = /^(?!<).*?\bansible_nodename\W{2,9}([\w.-]+)/gm;

/** The `oneline` and `debug` callbacks print the message outside the result. */
const MESSAGE = /^: (.+)|^MSG:\s+(.+)/m;

/** Stars in place of a secret, as people blank it before they send a config. YAML would take them for an alias. */
const BLANKED = /(?<=[:-] +)\*{3,}(?= *\r?$)/gm;

/** What `oc get nodes` prints by default. */
const NODE_TABLE = /^NAME +STATUS /;

function printedEntry({ host, delegate, isUnreachable, hasFailed, text }: Section, at: Location): Entry {
  const [name, result] = [detached(delegate ?? host ?? ''), resultIn(text)];
  if (!isUnreachable && !hasFailed) {
    if (result && !result.data) throw garbled(name, at);
    return gatheredEntry(name, result?.data ?? {}, at);
  }
  const msg =
    MESSAGE.exec(result?.rest ?? text)
      ?.slice(1)
      .join('') ?? '';
  return gatheredEntry(name, { msg, ...result?.data, unreachable: isUnreachable, failed: true }, at);
}

/** Facts whose heading was lost or garbled would go unnoticed. */
function refuseStrays({ text, line }: Section, own: Entry | undefined, file: string): void {
  for (const { 1: name = '', index } of text.matchAll(NODENAME)) {
    if (name !== own?.machine?.hostname) throw garbled(name, { file, line: line + lineEndsIn(text.slice(0, index)) });
  }
}

/** Facts run to megabytes, which the YAML parser takes long over. It reads whatever JSON's does not, and locates faults. */
function dataOf(text: string, file: string): [data: Value, document?: YamlDocument] {
  try {
    // The `json` callback's document may follow warnings.
    return [JSON.parse(text.slice(Math.max(0, text.search(/^\{\n +"(?:custom_stats|plays)"/m))))];
  } catch {
    if (/^\s*\{\s*"(?:ansible_|_ansible|__payload__|changed")/.test(text)) throw garbled(basename(file), { file });
    const list = /^apiVersion: v1\nitems:\n/.test(text) && blockMapping(text);
    if (list) return [list];
    checkLimit('fileBytes', text.length, { file });
    const document = new YamlDocument(text.replace(BLANKED, '"$&"'), file);
    return [document.value, document];
  }
}

/** Each host's results, from the `json` callback's document or from a mapping of hosts. */
function resultsOf(data: Dict): [string, Value][] {
  const list = (value: Value | undefined): Dict[] => (Array.isArray(value) ? value.map(dictOf) : []);
  if (!Array.isArray(data.plays)) return Object.entries(data);
  return list(data.plays).flatMap((play) => list(play.tasks).flatMap((task) => Object.entries(dictOf(task.hosts))));
}

function cachedEntry(name: string, data: Value, file: string): Entry {
  const [host, facts] = unwrapped(name, data);
  if (facts === undefined) throw garbled(host, { file });
  return gatheredEntry(host, dictOf(facts), { file });
}

function documentEntries(text: string, file: string, isInFolder: boolean): Entry[] {
  if (!text.trim()) throw new InputError(`this file is empty. Gather the facts with ${GATHER}.`, { file });
  if (NODE_TABLE.test(text)) throw new InputError('this table has too little of each node. Add `-o json`.', { file });
  const [data, document] = dataOf(text, file);
  checkNesting(data);
  // A node config may repeat a key, as the sync daemon set appends the node's name to it.
  const known = playbookEntry(data, file) ?? hostFileEntry(data, file) ?? nodeEntries(data, file);
  if (known) return [known].flat();
  document?.strictValue(file);
  const name = basename(file).replace(/\.(json|ya?ml)$/, '');
  if (isGathered(data)) return [cachedEntry(name, data, file)];
  const results = resultsOf(dictOf(data));
  if (results.some(([, result]) => isGathered(result)))
    return results.map(([host, result]) => cachedEntry(host, result, file));
  // A fact cache also has a file for a host whose facts were never gathered.
  const isCached = isInFolder && name === basename(file) && (text.startsWith('{') || name.endsWith('localhost'));
  if (isCached) return [cachedEntry(name, data, file)];
  if (typeof data === 'string')
    throw new InputError(`this is neither facts nor a file of machines. Gather the facts with ${GATHER}.`, { file });
  const isWrapped = Object.keys(dictOf(data)).join() === 'machines';
  const locate = (path: readonly (string | number)[]): Location => ({
    file,
    line: new YamlDocument(text, file).at(isWrapped ? ['machines', ...path] : path)?.line,
  });
  const machines = validated(machinesSchema, isWrapped ? dictOf(data).machines : data, 'a file of machines', locate);
  return Object.entries(machines).map(([host, machine]) => ({ host, machine, at: { file }, isByHand: true }));
}

export function entriesIn(pieces: Iterable<string>, file: string, isInFolder: boolean): Entry[] {
  const entries: Entry[] = [];
  let [document, isJson, endsInComment] = ['', false, false];
  for (const section of sectionsOf(pieces)) {
    // A file with no headings is one document. What looks like one in JSON or in a comment is none.
    if (entries.length === 0 && (section.host === undefined || isJson || endsInComment)) {
      isJson ||= document === '' && /^\s*\{/.test(section.text);
      endsInComment = /^ *#/.test(section.text.slice(section.text.lastIndexOf('\n') + 1));
      document += section.written + section.text;
      checkLimit('factsDocumentBytes', document.length, { file });
      continue;
    }
    if (entries.length === 0) refuseStrays({ ...section, text: document, line: 1 }, undefined, file);
    const entry = section.host === undefined ? undefined : printedEntry(section, { file, line: section.line });
    refuseStrays(section, entry, file);
    if (entry) entries.push(entry);
  }
  return entries.length > 0 ? entries : documentEntries(document, file, isInFolder);
}
