/** Valid values of the kinds that many variables share. They are drawn from small ranges, so that two often meet. */
import { formatAddress, networkOf, parseAddress } from '../../support/network.ts';
import type { Dice } from './dice.ts';
import type { Draft } from './draft.ts';
import { dnsLabel, domainName } from './name-styles.ts';

/** A name in the cluster's domain, or now and then in another. */
export function siteName({ dice, names }: Draft, label = dnsLabel(dice)): string {
  return `${label}.${dice.chance(0.8) ? names.domain : domainName(dice)}`;
}

/** The network of that size which holds the address. */
export function cidrAround(address: string, prefix: number): string {
  return `${formatAddress(networkOf(parseAddress(address) as number, prefix).first)}/${prefix}`;
}

/** A port that no part of a cluster takes by default. */
export function freePort(dice: Dice): number {
  return dice.int(11_000, 19_999);
}

export function registryHost(draft: Draft): string {
  const { dice } = draft;
  const name = siteName(draft, dice.pick(['registry', 'mirror', 'nexus', 'satellite']));
  const port = dice.pick([5000, 443, 8888]);
  return dice.weighted(
    [6, name],
    [4, `${name}:${port}`],
    [1, `192.0.2.${dice.int(2, 99)}:${port}`],
    [1, `mirror:${port}`],
  );
}

export function isEnterpriseDraft({ vars }: Draft): boolean {
  return vars.openshift_deployment_type === 'openshift-enterprise';
}

/** What goes before a component's name on a mirror: under upstream's path, a deeper or another one, or all in one name. */
export function imagePrefix(draft: Draft): string {
  const { dice } = draft;
  const [project, product] = isEnterpriseDraft(draft) ? ['openshift3', 'ose-'] : ['openshift', 'origin-'];
  const path = dice.weighted(
    [6, `${project}/`],
    [2, `${dnsLabel(dice)}/${project}/`],
    [2, `${dnsLabel(dice)}/`],
    [1, `${dnsLabel(dice)}-${project}_`],
    [1, ''],
  );
  return `${registryHost(draft)}/${path}${product}`;
}

export function releaseTag({ dice, build, version }: Draft): string {
  return `v${dice.chance(0.5) ? version : build.line}`;
}

export function imageName(draft: Draft, component: string): string {
  const { dice } = draft;
  const tag = dice.weighted([8, `:${releaseTag(draft)}`], [1, ':latest'], [1, ''], [1, `@sha256:${'0a'.repeat(32)}`]);
  return imagePrefix(draft) + component + tag;
}

/** `a.example.com,b.example.com`, or the same as a list. */
export function commasOrList(dice: Dice, items: string[]): string | string[] {
  return dice.chance(0.75) ? items.join(',') : items;
}
