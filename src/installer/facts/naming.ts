import { someText } from '../../ansible/python/loose-data.ts';
import type { Dict, Value } from '../../ansible/python/value.ts';
import type { Build } from '../../builds/build.ts';
import { outlineRules } from '../../builds/outline-rules.ts';
import type { Machine } from '../../contract/machine.ts';
import { detectedName } from './common.ts';
import { Crash } from './crash.ts';
import { readMetadata } from './metadata.ts';

export type Naming = (machine: Machine) => Record<'hostname' | 'public_hostname' | 'ip' | 'public_ip', string>;

/** On a build that is not modelled, what a host is called where the inventory does not say: the fact file wins over the cloud, and that over the machine. */
export function namingOn({ tag, does }: Build): Naming {
  const { needsDot, longestName } = outlineRules(tag);
  const isUsable = (name: Value | undefined): name is string =>
    typeof name === 'string' &&
    name !== '' &&
    name.length <= longestName &&
    (!needsDot || name.includes('.')) &&
    !/^localhost|localdomain$/.test(name);
  const fromCloud = (machine: Machine): Dict => {
    try {
      return readMetadata(machine, does)?.network ?? {};
    } catch (error) {
      if (error instanceof Crash) return {};
      throw error;
    }
  };
  return (machine) => {
    const [stored, cloud] = [machine.localFacts?.common, fromCloud(machine)];
    const address = (key: string): string => someText(stored?.[key]) || someText(cloud[key]) || machine.ip;
    const name = (key: string): string =>
      someText(stored?.[key]) || (isUsable(cloud[key]) ? cloud[key] : detectedName(machine, isUsable));
    return {
      hostname: name('hostname'),
      public_hostname: name('public_hostname'),
      ip: address('ip'),
      public_ip: address('public_ip'),
    };
  };
}
