import type { Arguments, OptionName } from './options.ts';

/** 0: fine. 1: a failed row, an error finding, a refusal or a new cause. 2: unusable input. 3: a fault in factsim. */
export type ExitCode = 0 | 1 | 2 | 3;

export interface Command {
  readonly usage: string;
  readonly summary: string;
  readonly options: readonly OptionName[];
  readonly examples: readonly string[];
  /** With no more words than this it names no case, and takes the inventory that Ansible would. */
  readonly wordsBesideCase?: number;
  /** On demand, so that a command starts without the code of the others. */
  readonly load: () => Promise<{ run: (args: Arguments) => ExitCode | Promise<ExitCode> }>;
}

const CASE: OptionName[] = [
  'inventory',
  'build',
  'machines',
  'playbook',
  'only',
  'ansible',
  'from',
  'extra-vars',
  'vault-password-file',
  'registry',
  'row',
  'plugin',
  'show-secrets',
];

const CHECKOUT: OptionName[] = ['installer', 'ansible-playbook'];

export const CASE_HELP =
  "CASE is -i INVENTORY, a table (a YAML file of test cases), or the name of a scenario (a table that comes with factsim). Of a table, the first row is run, or the row that -t picks, on that row's first build. Without --build, an inventory runs on the newest build for the release that it asks for.";

export const COMMANDS: Readonly<Record<string, Command>> = {
  check: {
    usage: 'CASE',
    summary: 'Say whether a run would fail, why, and what to do',
    options: [...CASE, ...CHECKOUT, 'log', 'rerun', 'ignore', 'config', 'fail-on'],
    examples: [
      'short-hostname',
      '-i hosts --build 3.11.146 --machines facts/',
      '-i hosts --log install.log',
      '-i hosts --from 3.10.72 --playbook upgrade --build 3.10.83',
      '--from 3.9.102=hosts-3.9 --from 3.10.183=hosts-3.10 -i hosts --build 3.11.146',
      '-i hosts --installer ../openshift-ansible',
    ],
    wordsBesideCase: 0,
    load: () => import('./commands/check.ts'),
  },
  explain: {
    usage: 'CASE FACT',
    summary: 'Show where a fact or a variable came from, and where it ends up',
    options: [...CASE, 'host'],
    examples: [
      'portal-net common.portal_net',
      '-i hosts --build 3.11.146 images.etcd',
      '-i hosts openshift_portal_net',
    ],
    wordsBesideCase: 1,
    load: () => import('./commands/explain.ts'),
  },
  bisect: {
    usage: 'CASE',
    summary: "List the installer's builds at which the findings, or a fact, change",
    options: [...CASE, 'fact', 'host', 'between', 'builds', 'config'],
    examples: ['short-hostname', '-i hosts --fact images.etcd', '-i hosts --between 3.11.98 3.11.146'],
    wordsBesideCase: 0,
    load: () => import('./commands/bisect.ts'),
  },
  diff: {
    usage: 'OLD NEW',
    summary: 'Say what an edit to the inventory, or a fork, changes on every host',
    options: [...CASE.filter((name) => name !== 'row'), ...CHECKOUT, 'fact', 'host'],
    examples: [
      'hosts hosts.new --build 3.11.146 --machines facts/',
      '-i hosts -e openshift_portal_net=172.24.0.0/14',
      '-i hosts --installer ../openshift-ansible',
    ],
    wordsBesideCase: 0,
    load: () => import('./commands/diff.ts'),
  },
  resolve: {
    usage: 'CASE',
    summary: 'Print every fact and finding of a run as JSON',
    options: [...CASE, ...CHECKOUT, 'host', 'batch'],
    examples: ['portal-net', '--batch < cases.jsonl'],
    wordsBesideCase: 0,
    load: () => import('./commands/resolve.ts'),
  },
  test: {
    usage: '[PATH...]',
    summary: 'Run tables of test cases; with no path, run the scenarios that come with factsim',
    options: [
      'row',
      'reporter',
      'junit',
      'update',
      'coverage',
      'plugin',
      'vault-password-file',
      ...CHECKOUT,
      'only',
      'ansible',
      'build',
      'show-secrets',
    ],
    examples: [
      'tables/ --junit report.xml',
      'tables/ --update',
      'short-hostname -t qualified',
      '--installer ../openshift-ansible',
    ],
    load: () => import('./commands/test.ts'),
  },
  fuzz: {
    usage: '[TABLE...]',
    summary: "Try random cases to find the installer's defects, what breaks your cluster, or what a fork changed",
    options: [
      'seed',
      'runs',
      'time',
      'builds',
      'invariant',
      'fail-on',
      'plugin',
      'workers',
      'out',
      'only',
      'inventory',
      'build',
      'machines',
      'extra-vars',
      'registry',
      'ansible',
      'vault-password-file',
      'config',
      'show-secrets',
      ...CHECKOUT,
    ],
    examples: [
      '--time 60 --out found/',
      '-i hosts --machines facts/',
      "tables/ --seed 7 --runs 10000 --builds '>=3.11.100'",
    ],
    load: () => import('./commands/fuzz.ts'),
  },
  gather: {
    usage: '',
    summary: "Print a read-only playbook that collects your hosts' details for --machines",
    options: [],
    examples: ['> gather.yml'],
    load: () => import('./commands/gather.ts'),
  },
  inventory: {
    usage: '-i PATH',
    summary: 'Print the groups and variables as Ansible reads them',
    options: ['inventory', 'build', 'ansible', 'extra-vars', 'vault-password-file', 'host', 'show-secrets'],
    examples: ['-i hosts', '-i inventory/ -e @site.yml --host master.example.com'],
    wordsBesideCase: 0,
    load: () => import('./commands/inventory.ts'),
  },
  init: {
    usage: '-i INVENTORY',
    summary: "Write a table of tests that expects an inventory's present outcome",
    options: ['inventory', 'build', 'machines', 'extra-vars', 'vault-password-file', 'out', 'force'],
    examples: ['-i hosts --build 3.11.146', '-i hosts --machines facts/ --out tables/production.yaml'],
    wordsBesideCase: 0,
    load: () => import('./commands/init.ts'),
  },
  import: {
    usage: 'FILE',
    summary: "Make a table of tests from the facts in an installer's log, or with -i from its failure",
    options: [
      'inventory',
      'build',
      'machines',
      'playbook',
      'extra-vars',
      'vault-password-file',
      'registry',
      'out',
      'force',
    ],
    examples: [
      'install.log',
      'install.log -i hosts --out tables/case.yaml',
      'report.txt --build 3.10.50 --out tables/report.yaml',
    ],
    load: () => import('./commands/import.ts'),
  },
  record: {
    usage: '[FILE...]',
    summary: "Run JSON cases on a checkout's playbooks, and print each case with its outcome",
    options: ['installer', 'ansible-playbook', 'build', 'only', 'workers'],
    examples: ['cases.jsonl --installer ../openshift-ansible --only facts'],
    load: () => import('./commands/record.ts'),
  },
  list: {
    usage: '[KIND]',
    summary: 'List scenarios, invariants, refusals, behaviours, builds or facts',
    options: [],
    examples: ['', 'behaviours'],
    load: () => import('./commands/list.ts'),
  },
};
