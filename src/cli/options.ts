import { parseArgs } from 'node:util';
import { InputError } from '../support/errors.ts';
import { cannotBe, didYouMean } from '../support/suggest.ts';

interface Option {
  readonly help: string;
  /** What its value is called. Without one it is a switch. */
  readonly value?: string;
  readonly short?: string;
}

export const OPTIONS = {
  inventory: {
    short: 'i',
    value: 'PATH',
    help: 'An inventory file or directory; may be repeated. By default the one that ansible.cfg names',
  },
  build: {
    value: 'BUILD',
    help: "The installer's build: 3.11.146, an RPM, git describe's output, a branch, an image or a checkout's path",
  },
  machines: {
    value: '[HOST=]PATH',
    help: 'What gather collected, facts, a sosreport, a config, a list of nodes or your own YAML; may be repeated',
  },
  playbook: {
    value: 'NAME',
    help: 'prerequisites, install, scaleup-node, scaleup-master, scaleup-etcd, upgrade, upgrade-control-plane or upgrade-nodes',
  },
  from: {
    value: 'BUILD[=PATH]',
    help: 'First install with this build and inventory; repeat it for each upgrade since',
  },
  'extra-vars': { short: 'e', value: 'VARS', help: 'name=value, JSON or @file; may be repeated' },
  'vault-password-file': { value: 'FILE', help: 'Opens what ansible-vault has encrypted; may be repeated' },
  registry: { value: 'NAME=VERSION', help: 'The newest openshift or etcd on offer; may be repeated' },
  only: { value: 'facts', help: 'Run just the steps that resolve facts' },
  ansible: {
    value: 'VERSION',
    help: '2.6 to 2.9: whose rules read the inventory; by default the one that the build pins',
  },
  installer: { value: 'PATH', help: 'A checkout of openshift-ansible, whose own playbooks answer' },
  'ansible-playbook': {
    value: 'PATH',
    help: 'The Ansible that runs them; by default $FACTSIM_ANSIBLE_PLAYBOOK, or the one on the PATH',
  },
  row: { short: 't', value: 'TEXT', help: 'Only rows whose name holds this text' },
  host: { value: 'HOST', help: 'The host to look at' },
  log: { value: 'FILE', help: "A failed run's log; says which refusal or finding explains it" },
  rerun: { help: 'Run twice, and say what the second run changes' },
  ignore: { value: 'ID', help: 'Leave out the findings with this id; may be repeated' },
  config: { value: 'FILE', help: 'A file of waivers; by default .factsim.yaml beside the inventory' },
  plugin: { value: 'FILE', help: 'A module with invariants of your own; may be repeated' },
  'fail-on': { value: 'SEVERITY', help: 'Exit with 1 on error (the default) or on warning too' },
  batch: { help: 'Read a JSON case a line, and write an outcome a line' },
  fact: { value: 'PATH', help: 'Follow this fact instead of the findings' },
  between: { value: 'A B', help: 'Print the facts that differ between two builds' },
  reporter: { value: 'NAME', help: 'text (the default), json, junit or github' },
  junit: { value: 'FILE', help: 'Also write JUnit XML to this file' },
  update: { help: 'Rewrite failed expectations to what the model gives' },
  coverage: { help: 'List the behaviours and rules that the tables never reach' },
  seed: { value: 'N', help: 'Draw the same cases again; by default a random one' },
  runs: { value: 'N', help: 'Stop after this many cases; on a checkout 100 by default' },
  time: { value: 'SECONDS', help: 'Stop after this long; on the model 10 by default' },
  builds: { value: 'RANGE', help: 'The builds to try, as in tables; by default all' },
  invariant: { value: 'ID', help: 'Look for this finding alone, even a warning; may be repeated' },
  workers: { value: 'N', help: 'Threads to search on; by default one a core' },
  out: { short: 'o', value: 'PATH', help: 'Where to write' },
  force: { help: 'Overwrite that file if it exists' },
  'show-secrets': { help: 'Do not mask passwords, tokens and keys' },
  json: { help: 'Print JSON' },
  help: { short: 'h', help: 'Print this help' },
} as const satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

type Token = NonNullable<ReturnType<typeof parseArgs>['tokens']>[number];

/** A command line's words, unchecked. An option is never taken for the value of the one before it. */
export function tokensOf(args: string[]): Token[] {
  const options = Object.fromEntries(
    Object.entries<Option>(OPTIONS).map(([name, { value, short }]) => [
      name,
      { type: value ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  );
  const { tokens } = parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true });
  const at = tokens.findIndex(
    (token) => token.kind === 'option' && !token.inlineValue && token.value?.startsWith('--'),
  );
  const bare = tokens[at];
  if (bare?.kind !== 'option') return tokens;
  const rest = tokensOf(args.slice(bare.index + 1));
  return [...tokens.slice(0, at), { ...bare, value: undefined, inlineValue: undefined }, ...rest];
}

/** A command line, checked against the options that its command takes. */
export class Arguments {
  readonly positionals: string[] = [];
  readonly #values = new Map<OptionName, string[]>();

  constructor(args: string[], allowed: readonly OptionName[]) {
    let pair: string[] | undefined;
    for (const token of tokensOf(args)) {
      if (token.kind === 'positional') (pair?.length === 1 ? pair : this.positionals).push(token.value);
      if (token.kind !== 'option') continue;
      const name = token.name as OptionName;
      if (!allowed.includes(name)) {
        throw new InputError(
          `unknown option ${token.rawName}.${
            didYouMean(
              token.rawName,
              allowed.map((known) => `--${known}`),
            ) || ' See --help.'
          }`,
        );
      }
      const { value }: Option = OPTIONS[name];
      if (Boolean(value) !== (token.value !== undefined))
        throw new InputError(`${token.rawName} ${value ? `needs ${value}` : 'takes no value'}.`);
      this.#values.set(name, [...this.all(name), token.value ?? '']);
      pair = name === 'between' ? this.#values.get(name) : undefined;
    }
  }

  /** A copy in which something other than the command line has given these options. */
  withValues(values: Partial<Record<OptionName, string | string[]>>, positionals = this.positionals): Arguments {
    const copy = new Arguments([], []);
    copy.positionals.push(...positionals);
    for (const [name, given] of this.#values) copy.#values.set(name, given);
    for (const [name, value] of Object.entries(values)) copy.#values.set(name as OptionName, [value].flat());
    return copy;
  }

  has(name: OptionName): boolean {
    return this.all(name).length > 0;
  }

  all(name: OptionName): string[] {
    return this.#values.get(name) ?? [];
  }

  get(name: OptionName): string | undefined {
    return this.all(name).at(-1);
  }

  /** Each value, or each part of a list with commas, which must be among the known ones. */
  choices<Choice extends string>(name: OptionName, known: readonly Choice[]): Choice[] {
    const values = this.all(name).flatMap((list) => list.split(',')) as Choice[];
    const unknown = values.find((value) => !known.includes(value));
    if (unknown === undefined) return values;
    throw new InputError(`--${name} ${cannotBe(unknown, known)}`);
  }

  number(
    name: OptionName,
    { least, most = Number.MAX_SAFE_INTEGER, whole = true }: { least: number; most?: number; whole?: boolean },
  ): number | undefined {
    const text = this.get(name);
    if (text === undefined) return undefined;
    const value = Number(text.replaceAll(/[,_]/g, '') || Number.NaN);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InputError(`--${name} must be a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  }

  /** Refuses words that nothing would read. */
  expectAtMost(count: number): void {
    if (this.positionals.length > count)
      throw new InputError(`unexpected argument ${this.positionals[count]}. See --help.`);
  }
}
