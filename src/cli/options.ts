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
    help: "An inventory file or directory; may be repeated. By default Ansible's default inventory",
  },
  build: {
    value: 'BUILD',
    help: "The version of openshift-ansible, such as 3.11.146. An RPM's name, git describe's output, a branch, an image or a checkout's path also works",
  },
  machines: {
    value: '[HOST=]PATH',
    help: "The hosts' real names, addresses and state: gather's output, Ansible facts, a sosreport, a master or node config, oc get nodes -o json, or your own YAML; may be repeated",
  },
  playbook: {
    value: 'NAME',
    help: 'The playbook to run: prerequisites, install, scaleup-node, scaleup-master, scaleup-etcd, upgrade, upgrade-control-plane or upgrade-nodes',
  },
  from: {
    value: 'BUILD[=PATH]',
    help: 'Simulate an earlier install with this build, and the inventory at PATH; repeat it for each upgrade that followed',
  },
  'extra-vars': { short: 'e', value: 'VARS', help: 'Extra variables, as name=value, JSON or @file; may be repeated' },
  'vault-password-file': { value: 'FILE', help: 'A file with an ansible-vault password; may be repeated' },
  registry: {
    value: 'NAME=VERSION',
    help: 'The newest version of openshift or etcd in your registry, as in etcd=3.2.26; may be repeated',
  },
  only: { value: 'facts', help: 'Run only the tasks that work out facts' },
  ansible: {
    value: 'VERSION',
    help: 'Read the inventory as this Ansible does, 2.6 to 2.9; by default the version that the build requires',
  },
  installer: { value: 'PATH', help: 'Run the playbooks of this openshift-ansible checkout, on simulated hosts' },
  'ansible-playbook': {
    value: 'PATH',
    help: 'The ansible-playbook that runs the checkout; by default $FACTSIM_ANSIBLE_PLAYBOOK, or else found on the PATH',
  },
  row: { short: 't', value: 'TEXT', help: "Use only a table's rows whose name contains this text" },
  host: { value: 'HOST', help: 'The host to look at' },
  log: { value: 'FILE', help: 'Explain the failure in this log of the installer' },
  rerun: { help: 'Run twice, and say what the second run changes' },
  ignore: { value: 'ID', help: 'Leave out the findings with this id; may be repeated' },
  config: {
    value: 'FILE',
    help: 'A file of waivers, which list the findings that you accept; by default .factsim.yaml beside the inventory',
  },
  plugin: {
    value: 'FILE',
    help: 'A JavaScript or TypeScript module with rules (invariants) of your own; may be repeated',
  },
  'fail-on': { value: 'SEVERITY', help: 'error (the default), or warning to exit with 1 on warnings too' },
  batch: { help: 'Read one JSON case per line from standard input, and write one outcome per line' },
  fact: { value: 'PATH', help: 'Report only on this fact, such as common.hostname' },
  between: { value: 'A B', help: 'Show what changes from build A to build B' },
  reporter: { value: 'NAME', help: "The report's format: text (the default), json, junit or github" },
  junit: { value: 'FILE', help: 'Also write JUnit XML to this file' },
  update: { help: 'Replace each failed expectation with the actual value' },
  coverage: { help: "List the parts of factsim's model that the tables never reach" },
  seed: { value: 'N', help: 'The random seed, to draw the same cases again; by default a new seed' },
  runs: { value: 'N', help: 'Stop after this many cases; by default 100 with --installer' },
  time: { value: 'SECONDS', help: 'Stop after this long; by default 10 without --installer' },
  builds: { value: 'RANGE', help: "The builds to try, such as 3.11 or '3.11.98 - 3.11.146'; by default all" },
  invariant: { value: 'ID', help: 'Look only for findings with this id, even if they are warnings; may be repeated' },
  workers: { value: 'N', help: 'How many cases to run at once; by default one for each core' },
  out: { short: 'o', value: 'PATH', help: 'Where to save the table, or for fuzz the folder of tables' },
  force: { help: 'Overwrite the table if it exists' },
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
