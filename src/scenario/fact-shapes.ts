/** What expectations must know of a fact beyond its value. */
import { type HostView, valueAt } from '../simulation/paths.ts';

const NO_PROXY = /no_?proxy[^.]*$/i;

/** Whether text at a path is a list with commas: `no_proxy`, its parts, and its copies in the build settings. */
export function isCommaList(view: HostView | undefined, path: string): boolean {
  // An environment variable is written as { name, value }.
  const name = path.endsWith('.value') ? valueAt(view, path.replace(/value$/, 'name')) : path;
  return typeof name === 'string' && NO_PROXY.test(name);
}

const DEAD_ENDS: readonly [path: RegExp, cause: string][] = [
  [/\.no_proxy_\w+\./, 'text has nothing below it'],
  [
    /^(?:localFacts\.)?(?:pulls|\w+\.(?:\w*_hostnames|\w*_urls|roles))\.(?!(?:0|[1-9]\d*)$)/,
    'the items of this list are text, and go by their numbers',
  ],
  [/\.\w+_(?:certificates|features|import)\.(?!\d+(?:\.|$))/, 'the items of a list go by their numbers'],
  [/^cluster\.labels\.kubernetes$/, 'the label is kubernetes.io/hostname'],
  [/\.\.|\.$/, 'a key in it is empty'],
];

/** Why there can never be anything at a path that begins as a known fact does. */
export function deadEndOf(path: string): string | undefined {
  return DEAD_ENDS.find(([pattern]) => pattern.test(path))?.[1];
}
