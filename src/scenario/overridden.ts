/** Finds the inputs that a row lists and none of its runs gets. */
import attempt from 'lodash/attempt.js';
import { same } from '../ansible/python/differences.ts';
import { formatLocation, InputError } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import { didYouMean } from '../support/suggest.ts';
import type { Path } from '../support/validation.ts';
import { hostsOf, type Layer } from './situation.ts';
import type { RowStep } from './table.ts';

/** One value that a layer gives. */
interface Setting {
  /** What it sets. The settings of one subject compete. */
  readonly subject: string;
  /** By default all. */
  readonly host?: string;
  readonly value: unknown;
  readonly layer: Layer;
  readonly path: Path;
}

const MACHINE = 'machine.';

/** Weakest first. */
function settingsOf(layers: readonly Layer[]): Setting[] {
  const entries = (layer: Layer, path: Path, prefix: string, values: object = {}, host?: string): Setting[] =>
    Object.entries(values).map(([key, value]) => ({ subject: prefix + key, host, value, layer, path: [...path, key] }));
  const byHost = (layer: Layer, key: 'hostVars' | 'machines', prefix: string): Setting[] =>
    Object.entries(layer.data[key] ?? {}).flatMap(([host, values]) =>
      entries(layer, [key, host], prefix, values, host),
    );
  const plain = (layer: Layer): Setting[] => {
    const { playbook, inventory, groups, unset = [], vars, machine, registry, env } = layer.data;
    const wholes = [
      { subject: 'playbook', value: playbook, layer, path: ['playbook'] },
      { subject: 'hosts', value: inventory ?? groups, layer, path: [groups ? 'groups' : 'inventory'] },
    ];
    return [
      ...wholes.filter(({ value }) => value !== undefined),
      ...unset.map((name) => ({ subject: `vars.${name}`, value: undefined, layer, path: ['unset'] })),
      ...entries(layer, ['vars'], 'vars.', vars),
      ...entries(layer, ['machine'], MACHINE, machine),
      ...byHost(layer, 'machines', MACHINE),
      ...entries(layer, ['registry'], 'registry.', registry),
      ...entries(layer, ['hostChanges'], 'hostChanges.', layer.data.hostChanges),
      ...entries(layer, ['env'], 'env.', env),
    ];
  };
  return [
    ...layers.flatMap(plain),
    ...layers.flatMap((layer) => byHost(layer, 'hostVars', 'vars.')),
    ...layers.flatMap((layer) => entries(layer, ['extraVars'], 'vars.', layer.data.extraVars)),
  ];
}

/** The setting that a host gets, of those for one subject. */
function winners(rivals: readonly Setting[]): (host: string) => Setting | undefined {
  const general = rivals.findLastIndex(({ host }) => host === undefined);
  const specific = new Map(rivals.slice(general + 1).map((setting) => [setting.host, setting]));
  return (host) => specific.get(host) ?? rivals[general];
}

/** Values written side by side are one input, as when a row shows that `extraVars` beat its `vars`. */
function isMeant(setting: Setting, winner: Setting): boolean {
  const isBeside = setting.layer.role !== 'matrix' && winner.layer.writtenIn === setting.layer.writtenIn;
  const isSweptOver = setting.host !== undefined && winner.layer.role === 'matrix';
  return (isBeside && !isSweptOver) || same(winner.value, setting.value);
}

function hostNames({ layers }: RowStep): string[] {
  return [...hostsOf(layers).hosts.keys()];
}

/** The table's own values are defaults, which a row may override. Any other must reach some host in some step. */
export function requireSettingsUsed(steps: readonly RowStep[]): void {
  const [used, lost] = [new Set<string>(), new Map<string, [Setting, Setting]>()];
  const layers = [...new Set(steps.flatMap((step) => step.layers))];
  for (const [index, step] of steps.entries()) {
    // A machine stays as an earlier step left it.
    const earlier = steps.slice(0, index).flatMap(({ own }) => own ?? []);
    const forMachines = [
      ...step.layers.filter((layer) => layer !== step.own),
      ...earlier,
      ...(step.own ? [step.own] : []),
    ];
    const settings = [
      ...settingsOf(step.layers).filter(({ subject }) => !subject.startsWith(MACHINE)),
      ...settingsOf(forMachines).filter(({ subject }) => subject.startsWith(MACHINE)),
    ];
    const hosts = hostNames(step);
    for (const rivals of groupBy(settings, ({ subject }) => subject).values()) {
      const winnerOn = winners(rivals);
      for (const setting of rivals.filter(({ layer, value }) => layer.role !== 'table' && value !== undefined)) {
        const key = JSON.stringify([layers.indexOf(setting.layer), setting.path]);
        const found = (setting.host === undefined ? hosts : [setting.host]).flatMap((host) => winnerOn(host) ?? []);
        if (found.some((winner) => isMeant(setting, winner))) used.add(key);
        else if (found[0]) lost.set(key, [setting, found[0]]);
      }
    }
  }
  for (const [key, [setting, winner]] of lost) {
    if (used.has(key)) continue;
    const nameOf = ({ layer, path }: Setting): string =>
      [...(layer.role === 'matrix' ? ['matrix'] : []), ...path].join('.');
    throw new InputError(
      `${nameOf(setting)} is never run, as ${nameOf(winner)} at ${formatLocation(winner.layer.locate(winner.path))} overrides it. Remove one of them.`,
      setting.layer.locate(setting.path),
    );
  }
}

/** A layer's `machines` and `hostVars` need not fit each inventory below it, but every host must be in one. */
export function requireHostsUsed(layer: Layer, steps: Iterable<RowStep>): void {
  const named = new Map<string, Path>();
  for (const key of ['machines', 'hostVars'] as const) for (const host in layer.data[key]) named.set(host, [key, host]);
  const seen = new Set<string>();
  for (const step of steps) {
    if (named.size === 0) return;
    // Hosts that cannot be read may be the ones in question, and their own row says what is wrong.
    const hosts = attempt(hostNames, step);
    if (hosts instanceof Error) return;
    for (const host of hosts) {
      named.delete(host);
      seen.add(host);
    }
  }
  for (const [host, path] of named)
    throw new InputError(
      `${host} is not a host of any inventory that is run.${didYouMean(host, seen)}`,
      layer.locate(path),
    );
}
