/** Facts by path: `common.hostname` in a host's `openshift`, or `images.etcd` in the rest of its outcome. */
import once from 'lodash/once.js';
import { isDict, own } from '../ansible/python/value.ts';
import { CATALOGUE, type Kind, REPORTED_VARIABLES } from './facts.ts';

/** Keys may hold dots themselves, as `kubernetes.io/hostname` does. */
export function valueAt(value: unknown, path: string): unknown {
  if (!isDict(value) && !Array.isArray(value)) return undefined;
  const members = value as Record<string, unknown>;
  for (let dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
    const found = valueAt(own(members, path.slice(0, dot)), path.slice(dot + 1));
    if (found !== undefined) return found;
  }
  return own(members, path);
}

/** Takes `openshift.common.ip` for `common.ip`, and a bare version variable for `vars.NAME`. */
export function normalisePath(path: string): string {
  return REPORTED_VARIABLES.some((name) => name === path) ? `vars.${path}` : path.replace(/^openshift\./, '');
}

type Entry = [path: string, kind: Kind | 'section'];

function entriesOf(node: object, above: string): Entry[] {
  return Object.entries(node).flatMap(([key, below]): Entry[] =>
    typeof below === 'string'
      ? [[above + key, below as Kind]]
      : [[above + key, 'section'], ...entriesOf(below, `${above}${key}.`)],
  );
}

/** Every path that some build can give, down to the lists and documents. */
export const knownPaths = once((): ReadonlyMap<string, Entry[1]> => new Map(entriesOf(CATALOGUE, '')));

/** The fact that a path names or lies in, and the rest of the path. Undefined for a section, and for no fact at all. */
export function factOf(path: string): { kind: Kind; below: string | undefined } | undefined {
  const keys = path.split('.');
  for (let depth = keys.length; depth > 0; depth--) {
    const kind = knownPaths().get(keys.slice(0, depth).join('.'));
    if (kind && kind !== 'section')
      return { kind, below: depth < keys.length ? keys.slice(depth).join('.') : undefined };
  }
  return undefined;
}

const CLOSED: readonly Kind[] = ['text', 'content', 'scalar'];

export function isKnownPath(path: string): boolean {
  const kind = factOf(path)?.kind;
  return knownPaths().has(path) || (kind !== undefined && !CLOSED.includes(kind));
}
