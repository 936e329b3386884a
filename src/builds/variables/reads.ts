/** Where a run reads each variable. A stage of the table is parsed only once a template may concern it. */
import memoize from 'lodash/memoize.js';
import once from 'lodash/once.js';
import type { Place } from '../../contract/refusal.ts';
import type { Playbook } from '../../contract/setup.ts';
import type { Build } from '../build.ts';
import { READS_TABLE } from './reads-table.ts';
import { isWithin } from './spans.ts';
import { byLine, type Tagged } from './tables.ts';
import { READS_OF_3_9 } from './v3.9/reads-table.ts';

export const LETTERS: Readonly<Record<Playbook, string>> = {
  prerequisites: 'P',
  install: 'I',
  'scaleup-node': 'N',
  'scaleup-master': 'M',
  'scaleup-etcd': 'E',
  upgrade: 'U',
  'upgrade-control-plane': 'C',
  'upgrade-nodes': 'W',
};

/** A stretch of a run that stays in one role or playbook folder. */
export interface Stage {
  readonly folder: string;
  readonly roles: readonly string[];
  /** The roles that the play imports elsewhere, whose defaults Ansible shares with the whole play from 2.7 on. */
  readonly imported: readonly string[];
  /** Grows in the order of a run. */
  readonly rank: number;
}

export interface Read {
  readonly stage: Stage;
  readonly place: Place;
  /** Grows in the order of a run, within its stage. */
  readonly index: number;
  readonly playbooks: string;
  readonly builds: string;
  readonly hosts: string;
  readonly condition: string;
  readonly names: readonly string[];
}

/** One playbook of one build. */
export interface Route {
  readonly playbook: Playbook;
  readonly build: Build;
}

export const words = (text = ''): string[] => (text ? text.split(' ') : []);

function parseStage([head = '', ...lines]: string[], rank: number): Read[] {
  const [folder = '', roles, imported] = head.split('|');
  const stage = { folder, roles: words(roles), imported: words(imported), rank };
  let place: Place = { at: folder };
  return lines.flatMap((line, index) => {
    const fields = line.trimStart().split('|');
    if (!line.startsWith('  ')) {
      place = { at: `${folder}/${fields[0]}`, task: fields.slice(1).join('|') };
      return [];
    }
    const [playbooks = '', builds = '', hosts = '', condition = '', names] = fields;
    return { stage, place, index, playbooks, builds, hosts, condition, names: words(names) };
  });
}

function tableOf(source: string) {
  const stages = once(() =>
    source
      .trim()
      .split(/\n(?=\S)/)
      .map((text, rank) => ({ text, reads: once(() => parseStage(text.split('\n'), rank)) })),
  );
  const mentioning = memoize((name: string) => stages().filter(({ text }) => text.includes(name)));
  const readsNamed = (mark: string) =>
    memoize((name: string): readonly Read[] =>
      mentioning(name).flatMap(({ reads }) => reads().filter(({ names }) => names.includes(mark + name))),
    );
  const around = memoize((at: string): readonly Read[] =>
    stages().flatMap(({ text, reads }) => (`${at}/`.startsWith(`${text.slice(0, text.indexOf('|'))}/`) ? reads() : [])),
  );
  const names = once((): readonly string[] => {
    const marked = stages().flatMap(({ reads }) => reads().flatMap(({ names }) => names));
    return [...new Set(marked.filter((name) => !name.startsWith('=')).map((name) => name.replace('~', '')))];
  });
  return { named: { '': readsNamed(''), '~': readsNamed('~'), '=': readsNamed('=') }, around, names };
}

const tableFor = byLine(tableOf(READS_TABLE), tableOf(READS_OF_3_9));

export function isOnRoute({ playbooks, builds }: Read, { playbook, build }: Route): boolean {
  return playbooks.includes(LETTERS[playbook]) && isWithin(builds, build.tag);
}

/** On any route of that build's table. `mark` is one of the table's: `~` for the lenient reads, `=` for where tasks set the variable. */
export function readsOf(name: string, build: Tagged, mark: '' | '~' | '=' = ''): readonly Read[] {
  return tableFor(build).named[mark](name);
}

export function inRunOrder(a: Read, b: Read): number {
  return a.stage.rank - b.stage.rank || a.index - b.index;
}

/** The variables that some task of that build's table reads. */
export function namesRead(build: Tagged): readonly string[] {
  return tableFor(build).names();
}

/** The first stage that reads a variable in that file, or failing that in its folder. */
export function stageAt({ at }: Place, route: Route): Stage | undefined {
  const inFolder = tableFor(route.build).around(at);
  const isOn = (read: Read): boolean => isOnRoute(read, route);
  return (inFolder.find((read) => read.place.at === at && isOn(read)) ?? inFolder.find(isOn))?.stage;
}

export function rankAt(place: Place, route: Route): number | undefined {
  return stageAt(place, route)?.rank;
}
