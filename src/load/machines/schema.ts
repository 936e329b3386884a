import * as z from 'zod/mini';
import { type MachineSpec, PLATFORMS } from '../../contract/machine.ts';
import { parseAddress } from '../../support/network.ts';
import { strict } from '../../support/validation.ts';

export const mapping = z.record(z.string(), z.unknown());
export const texts = z.record(z.string(), z.string());
const name = z.string().check(z.minLength(1, 'is empty.'));
const ip = z.string().check(z.refine((text) => parseAddress(text) !== undefined, 'is not an IPv4 address.'));
const mtu = z.int().check(z.minimum(68, 'is below 68.'));
const prefix = z.int().check(z.minimum(0, 'is below 0.'), z.maximum(32, 'is above 32.'));

const seen = (shows: z.ZodMiniType) => strict({ file: name, shows });
const node = strict({ name, addresses: z.array(name), labels: texts, line: z.optional(name) });

/** So that the machines of `readSetup` are those of a case too. */
const observed = z.partial(
  strict({
    node: seen(z.nullable(node)),
    address: ip,
    cache: seen(mapping),
    factFile: seen(mapping),
    masterConfig: seen(mapping),
    nodeConfig: seen(mapping),
    isInferred: z.literal(true),
  }),
);

export const machineSchema = z.partial(
  strict({
    hostname: name,
    fqdn: z.nullable(z.string()),
    ip,
    mtu,
    interfaces: z.array(strict({ name, ip, prefix: z.optional(prefix), mtu: z.optional(mtu) })),
    platform: z.enum(PLATFORMS),
    metadata: z.nullable(mapping),
    dns: z.record(z.string(), z.nullable(z.string())),
    searchDomains: z.array(name),
    facts: mapping,
    localFacts: z.nullable(z.record(z.string(), mapping)),
    masterConfig: mapping,
    nodeConfig: mapping,
    nameOverride: z.string(),
    bootstrapped: z.boolean(),
    installedVersion: name,
    images: texts,
    observed,
  }),
) as z.ZodMiniType<MachineSpec>;

export const machinesSchema = z.record(z.string(), machineSchema);
