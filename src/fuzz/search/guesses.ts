/** Values that a user might give a variable of which no draw knows. They go by its default, or else by its name. */
import type { Value } from '../../ansible/python/value.ts';
import type { Build } from '../../builds/build.ts';
import { defaultsOf } from '../../builds/variables/defaults.ts';
import { isReadBy } from '../../builds/variables/readers.ts';

/** The installer's own variables, and Ansible's. */
const NOT_FOR_USERS = /^(l\d?|g|r|oo|ansible(?!_service))_|^_|_is_|^openshift_(current|upgrade_(target|min))/;

const SWITCH = [true, false];

const BY_NAME: readonly (readonly [name: RegExp, values: (build: Build) => Value[]])[] = [
  [
    /(^|_)(use|enable|disable|skip|install|manage|force|allow|deploy)_|_(enabled?|install|deploy|remove|only)$/,
    () => SWITCH,
  ],
  [/_port$/, () => [9443]],
  [/_image$/, ({ line }) => [`mirror.example.com/okd/custom:v${line}`, `mirror.example.com:5000/custom:v${line}.1`]],
  [/_prefix$/, () => ['mirror.example.com/okd/origin-']],
  [/_(hostname|subdomain)$/, () => ['service.example.com']],
  [/_(url|proxy)$/, () => ['https://service.example.com:8443']],
  [/_(node_?selector|labels)$/, () => [{ 'node-role.kubernetes.io/master': 'true' }]],
  [/_registries$/, () => ['mirror.example.com', ['mirror.example.com', 'other.example.com:5000']]],
  [/_(namespace|project|name|user|username|password)$/, () => ['demo']],
  [/_(replicas|count|size|seconds|timeout|days)$/, () => [2]],
];

export function guessesFor(name: string, build: Build): Value[] {
  if (NOT_FOR_USERS.test(name) || !isReadBy(name, build.tag)) return [];
  const defaults = defaultsOf(name, build).flatMap(({ json }) =>
    json && !json.includes('<') ? [JSON.parse(json) as Value] : [],
  );
  if (defaults.some((value) => typeof value === 'boolean')) return SWITCH;
  const named = BY_NAME.find(([pattern]) => pattern.test(name))?.[1](build) ?? [];
  return [...defaults, ...named.filter((value) => defaults.every((usual) => typeof usual === typeof value))];
}
