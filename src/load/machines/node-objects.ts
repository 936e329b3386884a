/** What `oc get nodes` prints with `-o json` or `-o yaml`. */
import mapValues from 'lodash/mapValues.js';
import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import type { Dict, Value } from '../../ansible/python/value.ts';
import { InputError } from '../../support/errors.ts';
import type { Entry } from './entry.ts';

/** OpenShift 3.N is built on Kubernetes 1.N. */
function lineOfKubelet(version: string | undefined): string | undefined {
  const minor = /^v1\.(\d+)\./.exec(version ?? '')?.[1];
  return minor && `3.${minor}`;
}

function nodeEntry({ metadata, status }: Dict, file: string, of: 'node' | 'listed node'): Entry {
  const name = someText(dictOf(metadata).name);
  if (!name) throw new InputError('a node here has no metadata.name. Save `oc get nodes -o json` whole.', { file });
  const all = [dictOf(status).addresses].flat().map(dictOf);
  const addressesIn = (some: Dict[]): string[] => some.flatMap(({ address }) => someText(address) ?? []);
  const shows = {
    name,
    addresses: addressesIn(all.filter(({ type }) => type === 'InternalIP')),
    labels: mapValues(dictOf(dictOf(metadata).labels), (value) => (value === true ? 'true' : asText(value))),
    line: lineOfKubelet(someText(dictOf(dictOf(status).nodeInfo).kubeletVersion)),
  };
  const clues = { of, names: [name, ...addressesIn(all)], group: 'nodes' } as const;
  return { host: name, at: { file }, machine: { observed: { node: { file, shows } } }, clues };
}

/** Undefined if the data is no object of Kubernetes. */
export function nodeEntries(data: Value, file: string): Entry[] | undefined {
  const { kind, items } = dictOf(data);
  if (typeof kind !== 'string') return undefined;
  if (kind === 'Node') return [nodeEntry(dictOf(data), file, 'node')];
  const listed = Array.isArray(items) ? items.map(dictOf) : [];
  const nodes = listed.filter((item) => item.kind === 'Node' || dictOf(item.status).nodeInfo);
  if (nodes.length > 0) return nodes.map((node) => nodeEntry(node, file, 'listed node'));
  const held = someText(listed[0]?.kind) ?? kind;
  throw new InputError(`this ${held} holds no nodes. Save what \`oc get nodes -o json\` prints.`, { file });
}
