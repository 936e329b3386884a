import { configuredMasters, etcdCallsOf, etcdListener, joiningNodes } from '../../cluster/listeners.ts';
import { placementOf } from '../../cluster/placement.ts';
import { canonicalName, parentDomain, podSearchDomains, searchedInPod } from '../../cluster/resolver.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { settingText } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { assumptionOf, brokenCall } from './broken-call.ts';

const SUBDOMAIN = 'openshift_master_default_subdomain';

/** Stands for any name outside the cluster. */
const OUTSIDE = 'www.example.org';

const WHY =
  "Pods get their node's search domains, and try any name with fewer than five dots under each before they try it as it is.";

function remedyFor(domain: string): string {
  return `Move the wildcard record to a subdomain, such as *.apps.${domain}, or take ${domain} out of the hosts' search list.`;
}

function installsCatalogue(result: Result): boolean {
  const { workloads, isInstall } = placementOf(result);
  return isInstall && workloads.some(({ kind }) => kind === 'service-catalog');
}

/** The catalogue's API server is a pod on each master, and calls etcd by the masters' own URLs. */
function capturedEtcd(result: Result, master: HostResult): Breach | undefined {
  const calls = etcdCallsOf(result, master).map(({ member, ...endpoint }) => {
    const found = searchedInPod(master.machine, endpoint.name);
    if (!member || !found?.wildcard) return undefined;
    const call = brokenCall(result, {
      caller: master,
      endpoint,
      found,
      target: etcdListener(member, 'listenClientUrls'),
    });
    return call && { ...call, found };
  });
  const [call] = calls;
  if (!call || calls.includes(undefined)) return undefined;
  const { endpoint, found } = call;
  // A short name is meant to be found under a search domain, so its record may only have been left out.
  const isShort = !endpoint.name.includes('.');
  return {
    cause: 'captures-etcd',
    message: `in a pod ${endpoint.name} resolves through ${found.wildcard} to ${found.address}, so the service catalogue does not reach etcd`,
    why: WHY,
    remedy: remedyFor(found.domain),
    stopsAt: 'service-catalog',
    assuming: isShort
      ? `${endpoint.name}.${found.domain} has no record of its own`
      : assumptionOf({ ...call, found: { address: found.address } }),
  };
}

function capturedOutside({ machine }: HostResult): Breach | undefined {
  const found = searchedInPod(machine, OUTSIDE);
  if (!found?.wildcard) return undefined;
  return {
    cause: 'captures-outside-names',
    severity: 'warning',
    message: `in a pod outside names, and those that end in cluster.local, resolve through ${found.wildcard} to ${found.address}`,
    why: WHY,
    remedy: remedyFor(found.domain),
  };
}

/** Where no records are given. The routes' domain needs a wildcard record, and a host usually searches its own. */
function searchedSubdomain({ machine }: HostResult, subdomain: string): Breach | undefined {
  const domains = machine.searchDomains ? podSearchDomains(machine) : [parentDomain(canonicalName(machine.hostname))];
  if (!domains.includes(subdomain)) return undefined;
  return {
    cause: 'routes-in-search-domain',
    severity: 'warning',
    message: `the routes' domain ${subdomain} is a search domain, so in a pod its wildcard record answers for outside names`,
    why: WHY,
    remedy: `Give the routes a domain of their own, such as apps.${subdomain}, and move the wildcard record there.`,
    variable: SUBDOMAIN,
    assuming: !machine.searchDomains && 'the hosts search their own domain',
  };
}

export const wildcardSearchDomain = {
  id: 'wildcard-search-domain',
  severity: 'error',
  claim: 'No wildcard DNS record matches the names that pods look up under their search domains.',
  symptom: 'Builds and other pods reach the wrong host, and report a certificate that is for another name.',
  check: (result, _cluster, report) => {
    const { firstMaster } = result.groups;
    if (!firstMaster) return;
    const fatal = configuredMasters(result)
      .filter((master) => master.machine.dns && master.machine.searchDomains && installsCatalogue(result))
      .flatMap((master) => [capturedEtcd(result, master) ?? []].flat().map((breach) => ({ master, breach })));
    for (const { master, breach } of fatal) report(master, breach);
    if (fatal.length > 0) return;
    const subdomain = canonicalName(settingText(firstMaster, SUBDOMAIN));
    for (const node of joiningNodes(result)) {
      const breach = node.machine.dns ? capturedOutside(node) : subdomain && searchedSubdomain(node, subdomain);
      if (breach) report(node, breach);
    }
  },
} as const satisfies Invariant;
