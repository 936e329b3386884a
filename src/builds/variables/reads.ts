/** Where a run reads each variable. The table is parsed only once an inventory has a template. */
import once from 'lodash/once.js';
import type { Place } from '../../contract/refusal.ts';
import type { Playbook } from '../../contract/setup.ts';
import type { Build } from '../build.ts';
import { READS_TABLE } from './reads-table.ts';
import { isWithin } from './spans.ts';

const LETTERS: Readonly<Record<Playbook, string>> = {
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
  /** Grows in the order of a run, within a stage too. */
  readonly order: number;
  readonly playbooks: string;
  readonly builds: string;
  readonly hosts: string;
  readonly condition: string;
}

/** One playbook of one build. */
export interface Route {
  readonly playbook: Playbook;
  readonly build: Build;
}

export const words = (text = ''): string[] => (text ? text.split(' ') : []);

const table = once(() => {
  const [all, byName] = [[] as Read[], new Map<string, Read[]>()];
  let stage: Stage = { folder: '', roles: [], imported: [], rank: 0 };
  let place: Place = { at: '' };
  for (const line of READS_TABLE.trim().split('\n')) {
    const fields = line.trimStart().split('|');
    if (line[0] !== ' ') {
      stage = { folder: fields[0] as string, roles: words(fields[1]), imported: words(fields[2]), rank: all.length };
      place = { at: stage.folder };
    } else if (line[1] !== ' ') place = { at: `${stage.folder}/${fields[0]}`, task: fields.slice(1).join('|') };
    else {
      const [playbooks = '', builds = '', hosts = '', condition = '', names] = fields;
      const read = { stage, place, order: all.length, playbooks, builds, hosts, condition };
      all.push(read);
      for (const name of words(names)) if (!byName.get(name)?.push(read)) byName.set(name, [read]);
    }
  }
  return { all, byName };
});

export function isOnRoute({ playbooks, builds }: Read, { playbook, build }: Route): boolean {
  return playbooks.includes(LETTERS[playbook]) && isWithin(builds, build.tag);
}

/** On any route. `mark` is one of the table's: `~` for the lenient reads, `=` for where tasks set the variable. */
export function readsOf(name: string, mark: '' | '~' | '=' = ''): readonly Read[] {
  return table().byName.get(mark + name) ?? [];
}

/** The variables that some task reads. */
export function namesRead(): string[] {
  return [...table().byName.keys()].filter((name) => !/^[~=]/.test(name));
}

/** The rank of the first stage that reads a variable in that file, or failing that in its folder. */
export function rankAt({ at }: Place, route: Route): number | undefined {
  const first = (fits: (read: Read) => boolean): Read | undefined =>
    table().all.find((read) => fits(read) && isOnRoute(read, route));
  return (first(({ place }) => place.at === at) ?? first(({ stage }) => `${at}/`.startsWith(`${stage.folder}/`)))?.stage
    .rank;
}
