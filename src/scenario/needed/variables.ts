/** The extra vars and environment variables that a table needs, and how much of each. */
import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { Variables } from '../../ansible/inventory/variables.ts';
import { own, type Value } from '../../ansible/python/value.ts';
import type { Setup } from '../../contract/setup.ts';
import { secretsIn } from '../../secrets/carried.ts';
import { maskPlain, secretsOf } from '../../secrets/mask.ts';
import { reachedFrom, textsIn, wordsInTemplates } from '../../secrets/references.ts';
import { groupBy } from '../../support/group-by.ts';
import { shapeOf, withStandIns } from './stand-in.ts';

const INSTALLERS = /^(?:openshift|osm|oreg|os|etcd|container_runtime|ansible|l)_|^(?:deployment_type|containerized)$/;

/** The endings of the installer's settings that are names, addresses, networks, ports, versions, images or choices. */
const PLAIN_SETTING = new RegExp(
  `(?:^|_)(?:${`host hostname name override subdomain domain clusterid ip cidr net length mtu port url urls path file dir
    proxy release version tag image registry registries type subtype kind mode selector labels size seconds check
    connection`.replace(/\s+/g, '|')})(?:_master|_node)?$`,
);

const SWITCH = /^(?:true|false|yes|no)$/i;

/** A value from the command line or the environment, which the inventory does not have. */
export interface Input {
  readonly key: 'extraVars' | 'env';
  readonly name: string;
  readonly given: Value;
  /** What may be saved of it, from the least to the most. Undefined stands for leaving it out. */
  readonly choices: readonly (Value | undefined)[];
}

/** The words in an inventory's templates, and the constants that they name, which may be names in turn. */
export function wordsRead(inventory: Inventory): Set<string> {
  const definitions = inventory.allDefinitions;
  const words = new Set(definitions.flatMap(({ value, constant }) => (constant ? [] : wordsInTemplates(value))));
  const named = definitions.flatMap(({ name, value, constant }) => (constant && words.has(name) ? textsIn(value) : []));
  return new Set([...words, ...named]);
}

export function inputsOf(setup: Setup, words: ReadonlySet<string>): Input[] {
  const { inventory, env } = setup;
  const [{ isSecret }, standIns] = [secretsOf(setup), withStandIns(setup)];
  const definitions = groupBy(inventory.allDefinitions, ({ name }) => name);
  const templated = (name: string) => definitions.get(name)?.filter(({ constant }) => !constant) ?? [];
  const reads = (name: string, part = (value: Value): Value => value): string[] =>
    templated(name).flatMap(({ value }) => wordsInTemplates(part(value)));
  // In lookup('env', name), a constant names what is read.
  const orNamed = (names: string[]): string[] =>
    names.flatMap((name) => [name, ...textsIn(definitions.get(name)?.[0]?.value).filter((text) => own(env, text))]);

  const installers = [...definitions.keys()].filter((name) => INSTALLERS.test(name));
  const needed = reachedFrom(installers, (name) => orNamed(reads(name)));
  const plain = reachedFrom(
    installers.filter((name) => PLAIN_SETTING.test(name) && !isSecret(name)),
    (name) => orNamed(reads(name, (value) => maskPlain(value, name))).filter((word) => !isSecret(word)),
  );
  const secret = reachedFrom(
    [...definitions.keys()].flatMap((name) => reads(name, (value) => secretsIn(value, name, isSecret))),
    (name) => orNamed(reads(name)),
  );

  const input = (key: Input['key'], name: string, given: Value, evaluated = given): Input => {
    const [shape, most] = [shapeOf(standIns(evaluated, name)), standIns(given, name)];
    const isSwitch = typeof given === 'boolean' || (typeof given === 'string' && SWITCH.test(given));
    if (inventory.extraVar(name)?.decrypted)
      return { key, name, given, choices: [undefined, shapeOf(standIns(given, name))] };
    if (plain.has(name) || isSwitch) return { key, name, given, choices: [most] };
    const harmless = typeof given === 'number' ? [most] : [shape, most];
    const choices = isSecret(name) || secret.has(name) ? [shape] : harmless;
    return { key, name, given, choices: needed.has(name) ? choices : [undefined, ...choices] };
  };
  const variables = new Variables(inventory, { env });
  const evaluated = (name: string): Value | undefined => {
    try {
      return variables.get(inventory.hosts[0] ?? '', name);
    } catch {
      return undefined;
    }
  };
  return [
    ...[...definitions.keys()].flatMap((name) => {
      const extra = inventory.extraVar(name);
      return extra ? [input('extraVars', name, extra.value, evaluated(name))] : [];
    }),
    ...Object.entries(env).flatMap(([name, value]) =>
      value !== undefined && words.has(name) && needed.has(name) ? [input('env', name, value)] : [],
    ),
  ];
}
