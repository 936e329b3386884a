import type { Dict } from '../../ansible/python/value.ts';
import { entryCovering } from '../../cluster/certificates.ts';
import { endpointOf } from '../../cluster/dial.ts';
import { configuredMasters, installersName, loopbackEndpoint } from '../../cluster/listeners.ts';
import type { HostResult } from '../../contract/result.ts';
import { firstSet } from '../../contract/settings.ts';
import { parseAddress } from '../../support/network.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { assumingName } from './broken-call.ts';

const NAMED = 'openshift_master_named_certificates';

function remedyFor(master: HostResult, name: string, entry: string): string {
  const otherwise = "or give the certificate's CA under cafile.";
  if (entry !== name) return `List under names only the public name, which must differ from ${name}, ${otherwise}`;
  if (endpointOf(master.written.master?.publicApiUrl)?.name !== name)
    return `Take ${name} out of its names, ${otherwise}`;
  return name === installersName(master)
    ? `Set openshift_master_cluster_public_hostname to another name and list only that under names, ${otherwise}`
    : `Give openshift_master_cluster_hostname a name of its own, which the certificate does not list, ${otherwise}`;
}

/** A client that calls an address names no server, and so always gets the master's own certificate. */
function shadowOf(master: HostResult, certificates: readonly Dict[], name: string | undefined): Breach | undefined {
  if (!name || parseAddress(name) !== undefined) return undefined;
  const trusted = certificates.filter(({ cafile }) => cafile !== undefined);
  const entryIn = (some: readonly Dict[]): string | undefined =>
    entryCovering(
      some.flatMap(({ names }) => (Array.isArray(names) ? names : [])),
      name,
    );
  const entry = entryIn(certificates);
  if (!entry || entryIn(trusted) === entry) return undefined;
  const otherCa =
    trusted.length > 0
      ? 'another cafile'
      : firstSet(master, 'openshift_additional_ca', 'openshift_master_ca_certificate');
  return {
    cause: entry === name ? 'listed' : 'wildcard',
    message: `the API shows a named certificate for its internal name ${name}${entry === name ? '' : `, which ${entry} covers`}`,
    why: "The kubelets, the controllers and the installer's own `oc` call that name, and trust only the cluster's CA.",
    remedy: remedyFor(master, name, entry),
    variable: NAMED,
    symptom: 'The task retries for minutes, and `oc` says that the certificate is signed by an unknown authority.',
    assuming: otherCa ? `${otherCa} does not hold its CA` : assumingName(master, name),
  };
}

export const internalNameShadowed = {
  id: 'internal-name-shadowed',
  severity: 'error',
  stopsAt: 'api',
  claim: 'No named certificate covers an internal name of the API, unless the cluster trusts its CA.',
  symptom: 'The nodes distrust the API, and stay NotReady.',
  check: (result, _cluster, report) => {
    for (const master of configuredMasters(result)) {
      const certificates = master.facts?.master?.named_certificates;
      if (!certificates?.length) continue;
      const breach =
        shadowOf(master, certificates, endpointOf(master.written.master?.apiUrl)?.name) ??
        shadowOf(master, certificates, loopbackEndpoint(master)?.name);
      if (breach) report(master, breach);
    }
  },
} as const satisfies Invariant;
