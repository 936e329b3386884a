/** A host's file from the playbook that `factsim gather` prints. */
import pickBy from 'lodash/pickBy.js';
import * as z from 'zod/mini';
import { dictOf } from '../../ansible/python/loose-data.ts';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import { type MachineSpec, mergedMachine } from '../../contract/machine.ts';
import { InputError } from '../../support/errors.ts';
import { validated } from '../../support/validation.ts';
import type { Entry } from './entry.ts';
import { withObservedFiles } from './host-files.ts';
import { type CachedImage, versionsOfImages } from './images.ts';
import { machineSchema, mapping } from './schema.ts';
import { machineFromFacts } from './setup-facts.ts';

const FORMAT = 1;

const resultSchema = z.object({
  host: z.string(),
  facts: z.optional(mapping),
  dns: z.optional(mapping),
  found: z.optional(
    z.object({ unread: z.array(z.string()), images: z.optional(z.array(z.object({ names: z.array(z.string()) }))) }),
  ),
});

/** Undefined if the data is not from that playbook. */
export function playbookEntry(data: Value, file: string): Entry | undefined {
  if (!isDict(data) || !('factsim_gather' in data)) return undefined;
  const at = { file };
  if (data.factsim_gather !== FORMAT)
    throw new InputError("another version's playbook wrote this. Run `factsim gather`, and gather again.", at);
  const { host, facts, found, dns } = validated(resultSchema, data, 'the result', () => at);
  if (!found)
    return { host, at, failure: `${host} was unreachable, or its gathering failed, as Ansible's output says` };
  const { unread: _, names: __, images, ...keys } = dictOf(data.found);
  // Null says that `hostname -f` fails, or that there is no fact file. Of the rest it says no more than absence does.
  const said = pickBy({ ...keys, dns }, (value, key) => value !== null || key === 'fqdn' || key === 'localFacts');
  const given = validated(machineSchema, said, 'the result', () => at);
  const held = images ? versionsOfImages(images as unknown as CachedImage[]) : undefined;
  const local: Dict =
    given.localFacts === undefined ? {} : { ansible_local: pickBy({ openshift: given.localFacts }) as Dict };
  const machine: MachineSpec = { ...given, ...(held && { images: held }) };
  return {
    host,
    at,
    machine: withObservedFiles(mergedMachine(machineFromFacts({ ...(facts as Dict), ...local }), machine), file),
  };
}
