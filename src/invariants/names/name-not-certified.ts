import { entryCovering } from '../../cluster/certificates.ts';
import { endpointOf } from '../../cluster/dial.ts';
import { clusterEndpoint, configuredMasters, etcdCallsOf } from '../../cluster/listeners.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet } from '../../contract/settings.ts';
import { parseAddress } from '../../support/network.ts';
import { assumingFqdn, type Breach, type Invariant, isMadeUp, type Report } from '../invariant.ts';

const SYMPTOM = 'The task retries for minutes, and the logs say that a certificate is valid for other names.';

/** Every master calls the same URLs. */
function checkEtcd(result: Result, master: HostResult, report: Report): void {
  const calls = etcdCallsOf(result, master);
  const failing = calls.flatMap(({ url, name, member }) => {
    const names = member?.written.etcd?.certificateNames?.map((entry) => entry.replace(/^\w+:/, ''));
    if (!member || !names || !url.startsWith('https:') || entryCovering(names, name)) return [];
    // The address is etcd_ip's to fix, and that is another invariant.
    return parseAddress(name) === undefined && !isMadeUp(member, name) ? { name, member } : [];
  });
  for (const { name, member } of failing) {
    report(member, {
      cause: 'etcd-name',
      message: `the masters call etcd as ${name}, but its certificate is for ${member.written.etcd?.name}`,
      why: "etcd_hostname names the member and its certificate, while the masters go by the host's own name.",
      remedy: `Set etcd_hostname to ${name}.`,
      variable: 'etcd_hostname',
      ...(failing.length < calls.length ? { severity: 'warning' } : { symptom: SYMPTOM }),
      assuming: assumingFqdn(member),
    });
  }
}

/** Undefined where either list is not known. */
function isCertified({ written: { master } }: HostResult, name: string): boolean | undefined {
  const { certificateNames: own, namedCertificateNames: named } = master ?? {};
  return own && named ? entryCovering([...own, ...named], name) !== undefined : undefined;
}

function internalBreach(master: HostResult, name: string | undefined): Breach | undefined {
  if (!name || isCertified(master, name) !== false) return undefined;
  const variable = firstSet(master, 'openshift_master_api_url');
  // Without a URL or a cluster hostname, the name is the first master's and leads to that host alone.
  if (!variable) return undefined;
  return {
    cause: 'api-name',
    message: `the hosts call the API as ${name}, which is not in the master's certificate`,
    why: `The certificate has the host's names and the cluster hostnames, but not the name in ${variable}.`,
    remedy: `Set openshift_master_cluster_hostname to ${name}.`,
    variable,
    symptom: SYMPTOM,
    assuming: assumingFqdn(master),
  };
}

function publicBreach(master: HostResult): Breach | undefined {
  const { publicApiUrl, namedCertificateNames: named } = master.written.master ?? {};
  const name = endpointOf(publicApiUrl)?.name;
  if (!name || !named || parseAddress(name) !== undefined) return undefined;
  const common = {
    severity: 'warning',
    assuming: master.facts?.common.public_hostname === name && assumingFqdn(master),
  } as const;
  if (isCertified(master, name) === false) {
    return {
      cause: 'public-name',
      message: `the API's public name ${name} is in none of its certificates`,
      why: "The certificate has the host's names and the cluster hostnames, but not the name in the public URL.",
      remedy: `Set openshift_master_cluster_public_hostname to ${name}.`,
      variable: firstSet(master, 'openshift_master_public_api_url'),
      ...common,
    };
  }
  if (named.length === 0 || entryCovering(named, name)) return undefined;
  return {
    cause: 'public-name-left-out',
    message: `no named certificate is for the API's public name ${name}, so the cluster's own is shown`,
    why: 'A named certificate is shown only for the names that are listed for it.',
    remedy: 'Set openshift_master_cluster_public_hostname to a name of the certificate, and list that under names.',
    variable: 'openshift_master_named_certificates',
    ...common,
  };
}

/** The installer's own choices always agree. */
const SUSPECTS = ['api_url', 'public_api_url', 'named_certificates'].map((key) => `openshift_master_${key}`);

export const nameNotCertified = {
  id: 'name-not-certified',
  severity: 'error',
  stopsAt: 'api',
  claim: 'The certificates of etcd and the API contain every name by which clients connect to them.',
  symptom: 'A client distrusts the certificate that it is shown.',
  check: (result, _cluster, report) => {
    const { variables } = result.given;
    const masters = configuredMasters(result);
    if (masters[0] && variables.has('etcd_hostname')) checkEtcd(result, masters[0], report);
    if (!SUSPECTS.some((variable) => variables.has(variable))) return;
    for (const master of masters) {
      const breach = internalBreach(master, clusterEndpoint(result)?.name) ?? publicBreach(master);
      if (breach) report(master, breach);
    }
  },
} as const satisfies Invariant;
