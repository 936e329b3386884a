import type { Cluster } from '../cluster/cluster.ts';
import { withoutMadeUpNames } from '../contract/machine.ts';
import type { Run } from '../installer/runtime/run.ts';
import type { Location } from '../support/errors.ts';
import { invalidNodeName } from './invalid-node-name.ts';
import type { Invariant, Severity, Violation } from './invariant.ts';
import { malformedProxy } from './malformed-proxy.ts';
import { mtuTooLarge } from './mtu-too-large.ts';
import { networkOverlap } from './network-overlap.ts';
import { noProxyGap } from './no-proxy-gap.ts';
import { nodeLabelledByIp } from './node-labelled-by-ip.ts';
import { nodeNameMismatch } from './node-name-mismatch.ts';
import { outdatedEtcd } from './outdated-etcd.ts';
import { releaseMisread } from './release-misread.ts';
import { settingIgnored } from './setting-ignored.ts';
import { staleFact } from './stale-fact.ts';
import { staleImage } from './stale-image.ts';
import { upperCaseHostname } from './upper-case-hostname.ts';
import { urlMismatch } from './url-mismatch.ts';
import { versionSkew } from './version-skew.ts';

/** The one set of claims that `check`, the tables and the fuzzer share. */
export const INVARIANTS: readonly Invariant[] = [
  nodeNameMismatch,
  settingIgnored,
  staleImage,
  outdatedEtcd,
  nodeLabelledByIp,
  releaseMisread,
  networkOverlap,
  invalidNodeName,
  mtuTooLarge,
  malformedProxy,
  versionSkew,
  noProxyGap,
  urlMismatch,
  staleFact,
  upperCaseHostname,
];

export const FINDING_IDS: readonly string[] = INVARIANTS.map(({ id }) => id);

export interface Finding extends Omit<Violation, 'assuming' | 'severity'>, Location {
  readonly id: string;
  readonly severity: Severity;
  /** The first of `hosts`. */
  readonly host: string;
  /** All those of which the very same can be said. */
  readonly hosts: string[];
}

export function findingsOf(run: Run, cluster: Cluster): Finding[] {
  const found = new Map<string, Finding>();
  const isRefused = run.refusals.list.length > 0;
  for (const { id, severity, evenIfRefused, check } of INVARIANTS) {
    if (isRefused && !evenIfRefused) continue;
    check(run, cluster, (host, { assuming, severity: milder, ...violation }) => {
      // The variable only looks unset.
      if (violation.variable && run.lackingFiles.has(violation.variable)) return;
      const message = assuming
        ? withoutMadeUpNames(`${violation.message} (assuming that ${assuming})`)
        : violation.message;
      const key = JSON.stringify([id, assuming, violation]);
      if (found.get(key)?.hosts.push(host.name)) return;
      const where = { host: host.name, hosts: [host.name], ...host.locate(violation.variable) };
      const remedy = assuming ? withoutMadeUpNames(violation.remedy) : violation.remedy;
      found.set(key, {
        id,
        severity: assuming ? 'warning' : (milder ?? severity),
        ...violation,
        message,
        remedy,
        ...where,
      });
    });
  }
  return [...found.values()];
}
