import type fc from 'fast-check';
import { type Dice, rolled, towards } from './dice.ts';

/** How a cluster's hosts are named. The last three may hold `{label}`, `{LABEL}`, `{domain}` and `{ip}`. */
export interface NameStyle {
  /** The first label of a host's name, in which `{role}` stands for its part in the topology, as `master1`. */
  readonly label: string;
  readonly domain: string;
  /** What the inventory calls the host. */
  readonly inventory: string;
  /** What `hostname` and `hostname -f` print. */
  readonly hostname: string;
  readonly fqdn: string | null;
}

const [SHORT, FULL] = ['{label}', '{label}.{domain}'];

export const PLAIN_NAMES: NameStyle = {
  label: '{role}',
  domain: 'example.com',
  inventory: FULL,
  hostname: FULL,
  fqdn: FULL,
};

const SYLLABLES = 'ocp os lab dev prod int qe east dc k8s app paas vm eu net'.split(' ');

/** A label of a DNS name, as sites choose them. */
export function dnsLabel(dice: Dice): string {
  const word = dice.pick(SYLLABLES);
  return dice.weighted([5, word], [2, `${word}${dice.int(1, 12)}`], [2, `${word}-${dice.pick(SYLLABLES)}`]);
}

export function domainName(dice: Dice): string {
  return [...dice.times(0, dice.weighted([3, 0], [4, 1], [1, 3]), () => dnsLabel(dice)), 'example.com'].join('.');
}

function labelPattern(dice: Dice): string {
  return dice.weighted(
    [12, '{role}'],
    [4, `${dnsLabel(dice)}-{role}`],
    [2, `{role}-${String(dice.int(0, 12)).padStart(dice.int(1, 3), '0')}`],
    [1, `${dice.int(1, 99)}{role}`],
    [1, `{role}-${dice.times(2, 4, () => dnsLabel(dice)).join('-')}`.slice(0, 26).replace(/-$/, '')],
  );
}

type Printed = readonly [hostname: string, fqdn: string | null];

function usualNames(dice: Dice): Printed {
  return dice.weighted(
    [24, [FULL, FULL]],
    [10, [SHORT, FULL]],
    [2, [SHORT, SHORT]],
    [2, [SHORT, null]],
    [2, ['{LABEL}.{domain}', '{LABEL}.{domain}']],
    [1, ['{LABEL}', FULL]],
    [1, ['{label}.novalocal', FULL]],
    [1, ['{label}.localdomain', '{label}.localdomain']],
    [1, ['{label}.int.{domain}', '{label}.int.{domain}']],
    [1, ['{label}_a.{domain}', '{label}_a.{domain}']],
  );
}

/** Names that no node may have, or that all hosts share. */
function unfitNames(dice: Dice): Printed {
  const long = `{label}-${'x'.repeat(dice.int(30, 48))}.{domain}`;
  return dice.pick<Printed>([
    ['rhel', `rhel.${FULL}`],
    ['localhost.localdomain', 'localhost'],
    [long, long],
  ]);
}

export function nameStyle(dice: Dice, isUnfit = dice.chance(0.05)): NameStyle {
  const [hostname, fqdn] = isUnfit ? unfitNames(dice) : usualNames(dice);
  const inventory = dice.weighted([16, FULL], [1, SHORT], [1, '{ip}'], [1, '{label}.public.{domain}']);
  return { label: labelPattern(dice), domain: domainName(dice), inventory, hostname, fqdn };
}

export function nameStyles(): fc.Arbitrary<NameStyle> {
  return rolled(nameStyle, towards(PLAIN_NAMES));
}

/** Fills in one of a style's patterns for a host. */
export function nameIn({ label, domain }: NameStyle, pattern: string, role: string, ip = ''): string {
  const own = label.replace('{role}', role);
  const parts: Record<string, string> = { label: own, LABEL: own.toUpperCase(), domain, ip };
  return pattern.replace(/\{(\w+)\}/g, (whole, name: string) => parts[name] ?? whole);
}
