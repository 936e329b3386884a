import { ownersOf } from '../../cluster/addresses.ts';
import { endpointOf } from '../../cluster/dial.ts';
import {
  balancerListener,
  clusterEndpoint,
  configuredMasters,
  installersName,
  isBalancer,
} from '../../cluster/listeners.ts';
import { placementOf } from '../../cluster/placement.ts';
import { canonicalName, resolveOn } from '../../cluster/resolver.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';

const SUBDOMAIN = 'openshift_master_default_subdomain';
const PUBLIC_NAME = 'openshift_master_cluster_public_hostname';
const WHY = 'The installer neither makes nor checks DNS records.';

function apiBreach(result: Result, master: HostResult): Breach | undefined {
  const name = endpointOf(master.written.master?.publicApiUrl)?.name;
  // The cluster calls these itself, and other invariants tell of them.
  if (!name || name === clusterEndpoint(result)?.name || name === installersName(master)) return undefined;
  const address = resolveOn(master.machine, name)?.address;
  const owners = address ? ownersOf(result, address) : [];
  const isAstray = owners.length > 0 && !owners.some((host) => host.isMaster || isBalancer(result, host));
  if (address !== null && !isAstray) return undefined;
  return {
    cause: isAstray ? 'api-elsewhere' : 'api-without-record',
    message: `the API's public name ${name} ${isAstray ? `leads to ${owners[0]?.name}, which does not serve it` : 'does not resolve'}`,
    why: `${WHY} Browsers and the pods that log users in are sent to that name.`,
    remedy: `Have ${name} resolve to a master or a load balancer.`,
    variable: firstSet(master, PUBLIC_NAME, 'openshift_public_hostname'),
  };
}

/** The installer's load balancer passes routes on only if it is given a frontend for them. */
function mayServeRoutes(result: Result, host: HostResult): boolean {
  if (isBalancer(result, host))
    if (balancerListener(host).sockets?.some(({ port }) => port === '80' || port === '443') ?? true) return true;
  const routers = placementOf(result).workloads.filter(({ kind }) => kind === 'router');
  // A router without a node is another invariant's to report.
  const isPlaced = routers.length > 0 && routers.every(({ areNodesKnown, nodes }) => areNodesKnown && nodes.length > 0);
  return !isPlaced || routers.some(({ nodes }) => nodes.includes(host));
}

function routesBreach(result: Result, master: HostResult): Breach | undefined {
  const subdomain = master.setting(SUBDOMAIN) && master.written.master?.subdomain;
  if (!subdomain) return undefined;
  const wildcard = `*.${canonicalName(subdomain)}`;
  const answers = [wildcard, wildcard.replace('*', 'console')].map((name) => resolveOn(master.machine, name));
  const address = answers.find((found) => found !== undefined)?.address;
  const owners = address ? ownersOf(result, address) : [];
  const isAstray = owners.length > 0 && !owners.some((host) => mayServeRoutes(result, host));
  if (address !== null && !isAstray) return undefined;
  return {
    cause: isAstray ? 'routes-elsewhere' : 'routes-without-record',
    message: `the routes under ${subdomain} ${isAstray ? `lead to ${owners[0]?.name}, where no router runs` : 'do not resolve'}`,
    why: `${WHY} The cluster console and each application have a route of their own.`,
    remedy: `Have ${wildcard} resolve to a node that runs a router, or to a load balancer that passes ports 80 and 443 on to those.`,
    variable: SUBDOMAIN,
  };
}

/** The inventory's name shows that the master has a longer one, by which it is reached from outside. */
function shortPublicName(master: HostResult): Breach | undefined {
  const name = endpointOf(master.written.master?.publicApiUrl)?.name;
  if (!name || !master.name.startsWith(`${name}.`) || name.includes('.') || name !== installersName(master)) return;
  if (firstSet(master, PUBLIC_NAME, 'openshift_public_hostname')) return;
  return {
    cause: 'short-public-name',
    message: `browsers are sent to ${name}, which resolves only with the right search domain`,
    why: 'The public name is by default what the master calls itself, and not its name in the inventory.',
    remedy: `Set ${PUBLIC_NAME}=${master.name}.`,
  };
}

export const publicNameUnreachable = {
  id: 'public-name-unreachable',
  severity: 'warning',
  claim: "On the masters, the API's public name and the routes' names resolve to a host that serves them.",
  symptom: 'A browser does not find the console or an application.',
  check: (result, _cluster, report) => {
    const [first] = configuredMasters(result);
    const short = first && shortPublicName(first);
    if (short) report(first, short);
    const master = configuredMasters(result).find(({ machine }) => machine.dns);
    if (!master) return;
    for (const breach of [apiBreach(result, master), routesBreach(result, master)]) if (breach) report(master, breach);
  },
} as const satisfies Invariant;
