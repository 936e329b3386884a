/** The variables that roles define. The table is parsed only once a template reads what the inventory lacks. */
import once from 'lodash/once.js';
import type { Build } from '../build.ts';
import { DEFAULTS_TABLE } from './defaults-table.ts';
import { isWithin } from './spans.ts';
import { byLine, type Tagged } from './tables.ts';
import { DEFAULTS_OF_3_9 } from './v3.9/defaults-table.ts';

export interface RoleDefault {
  readonly role: string;
  readonly builds: string;
  /** Undefined where the value is not modelled. */
  readonly json: string | undefined;
}

function parseDefaults(source: string): Map<string, RoleDefault[]> {
  const byName = new Map<string, RoleDefault[]>();
  let role = '';
  for (const line of source.trim().split('\n')) {
    const [, builds, entries] = /^ (.*?)\|(.*)/.exec(line) ?? [];
    if (builds === undefined) role = line;
    else
      for (const entry of (entries as string).split(' ')) {
        const [name = '', json] = entry.split(/=(.*)/);
        if (!byName.get(name)?.push({ role, builds, json })) byName.set(name, [{ role, builds, json }]);
      }
  }
  return byName;
}

const tableFor = byLine(
  once(() => parseDefaults(DEFAULTS_TABLE)),
  once(() => parseDefaults(DEFAULTS_OF_3_9)),
);

/** Of every role and build in that build's table. */
export function defaultsOf(name: string, build: Tagged): readonly RoleDefault[] {
  return tableFor(build)().get(name) ?? [];
}

/** The default of some roles, or of any. Where two of them differ, which one wins is not modelled. */
export function defaultInPlay(name: string, build: Build, roles?: readonly string[]): RoleDefault | undefined {
  const found = defaultsOf(name, build).filter(
    ({ role, builds }) => (roles?.includes(role) ?? true) && isWithin(builds, build.tag),
  );
  const [first] = found;
  return !first || found.every(({ json }) => json === first.json) ? first : { ...first, json: undefined };
}
