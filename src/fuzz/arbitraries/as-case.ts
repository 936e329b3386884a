import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import { hasLostZero } from '../../builds/released.ts';
import type { Case } from '../../load/case.ts';
import { plainLayer, setupOf } from '../../scenario/situation.ts';
import type { DrawnCase } from './cases.ts';

/** The same text is a Python literal and, but for these three words, flow YAML. */
function literal(value: Value, words: readonly [yes: string, no: string, none: string]): string {
  if (typeof value === 'boolean' || value === null) return words[value === null ? 2 : value ? 0 : 1];
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, words)).join(', ')}]`;
  if (isDict(value))
    return `{${Object.entries(value)
      .map(([key, item]) => `"${key}": ${literal(item, words)}`)
      .join(', ')}}`;
  // A release that has lost its zero is written as it was typed.
  return typeof value === 'number' && hasLostZero(value) ? `${value}0` : JSON.stringify(value);
}

function ini(groups: Record<string, string[]>, vars: Dict, hostVars: (host: string) => Dict): string {
  const python = (value: Value): string => literal(value, ['True', 'False', 'None']);
  const described = new Set<string>();
  const hostLine = (host: string): string => {
    const own = described.has(host) ? [] : Object.entries(hostVars(host));
    described.add(host);
    return [host, ...own.map(([name, value]) => `${name}='${python(value).replaceAll("'", `'"'"'`)}'`)].join(' ');
  };
  const sections = [
    ['[OSEv3:children]', ...Object.keys(groups)],
    // A row's variables reach the control host too.
    ['[all:vars]', ...Object.entries(vars).map(([name, value]) => `${name}=${python(value)}`)],
    ...Object.entries(groups).map(([group, hosts]) => [`[${group}]`, ...hosts.map(hostLine)]),
  ];
  return sections.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

function yaml(groups: Record<string, string[]>, vars: Dict, hostVars: (host: string) => Dict): string {
  const children = Object.entries(groups).map(([group, hosts]) => [
    group,
    { hosts: Object.fromEntries(hosts.map((host) => [host, hostVars(host)])) },
  ]);
  const cluster = { OSEv3: { children: Object.fromEntries(children) } };
  return `all: ${literal({ vars, children: cluster }, ['true', 'false', 'null'])}\n`;
}

/** A drawn case with its inventory as text, which the batch interface and the real installer take. */
export function asCase(drawn: DrawnCase, format: 'ini' | 'yaml' = 'ini'): Case {
  const { inventory, machines, playbook } = setupOf([plainLayer(drawn)]);
  const { build, vars = {}, extraVars, files, only, ansible, registry } = drawn;
  const groups = Object.fromEntries(
    [...inventory.groups].filter(([name]) => !['all', 'ungrouped', 'OSEv3'].includes(name)),
  ) as Record<string, string[]>;
  const hostVars = (host: string): Dict => {
    const winners = [...inventory.names(host)].flatMap((name) =>
      inventory
        .definitions(host, name)
        .filter(({ owner }) => owner !== 'extra vars')
        .slice(-1),
    );
    return Object.fromEntries(
      winners.filter(({ owner }) => owner === `host ${host}`).map(({ name, value }) => [name, value]),
    );
  };
  const text = (format === 'ini' ? ini : yaml)(groups, vars, hostVars);
  return {
    build,
    playbook,
    inventory: text,
    machines: Object.fromEntries(machines),
    ...(only && { only }),
    ...(ansible && { ansible }),
    ...(files && { files }),
    ...(extraVars && { extraVars }),
    ...(registry && { registry }),
  };
}
