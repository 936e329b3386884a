/** The variables that roles define. The table is parsed only once a template reads what the inventory lacks. */
import once from 'lodash/once.js';
import type { Build } from '../build.ts';
import { DEFAULTS_TABLE } from './defaults-table.ts';
import { isWithin } from './spans.ts';

export interface RoleDefault {
  readonly role: string;
  readonly builds: string;
  /** Undefined where the value is not modelled. */
  readonly json: string | undefined;
}

const table = once(() => {
  const byName = new Map<string, RoleDefault[]>();
  let role = '';
  for (const line of DEFAULTS_TABLE.trim().split('\n')) {
    const [, builds, entries] = /^ (.*?)\|(.*)/.exec(line) ?? [];
    if (builds === undefined) role = line;
    else
      for (const entry of (entries as string).split(' ')) {
        const [name = '', json] = entry.split(/=(.*)/);
        if (!byName.get(name)?.push({ role, builds, json })) byName.set(name, [{ role, builds, json }]);
      }
  }
  return byName;
});

/** Of every role and build. */
export function defaultsOf(name: string): readonly RoleDefault[] {
  return table().get(name) ?? [];
}

/** The default of some roles, or of any. Where two of them differ, which one wins is not modelled. */
export function defaultInPlay(name: string, { tag }: Build, roles?: readonly string[]): RoleDefault | undefined {
  const found = defaultsOf(name).filter(({ role, builds }) => (roles?.includes(role) ?? true) && isWithin(builds, tag));
  const [first] = found;
  return !first || found.every(({ json }) => json === first.json) ? first : { ...first, json: undefined };
}
