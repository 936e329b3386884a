/** Each service's NO_PROXY, from the facts as they stand when its file is written. */
import { asText } from '../../ansible/python/text.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { memoRecent, oneCopyOf } from '../../support/memo.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import type { Pending } from '../runtime/services.ts';
import { storeClusterHostname } from '../steps/nodes.ts';
import { podNetworkOf } from './networks.ts';
import type { Reading } from './reading.ts';
import { type Recipe, type Recipes, toEach, writeValues, writing } from './writing.ts';

/** One text for all hosts, as it names each of them. */
const shared = memoRecent((parts) => oneCopyOf(parts.join('')));

export function exempted({ facts, inputs }: Reading, suffix = ''): Pending {
  inputs?.push('common.no_proxy');
  return () => shared([String(facts.noProxy), suffix]);
}

function withNetworks(read: Reading): Pending {
  return exempted(read, `,${read.factText('common', 'portal_net')},${podNetworkOf(read)}`);
}

export const MASTER_NO_PROXY: Recipe = {
  why: 'common.no_proxy as it stands, if there is one, with the service and pod networks',
  make: (read) => (read.facts.noProxyParts ? withNetworks(read) : null),
};

const NODE_NO_PROXY: Recipes<'node'> = {
  noProxy: {
    why: 'common.no_proxy as it stands, with the service and pod networks, as there is an HTTP proxy',
    make: (read) => (read.factText('common', 'http_proxy') ? withNetworks(read) : undefined),
  },
};

export function writeNodeProxy(select: Hosts): Step {
  const place = { at: 'roles/openshift_node/tasks/configure-proxy-settings.yml', task: 'Configure Proxy Settings' };
  return writing('write node proxy settings', place, select, (hosts) => {
    for (const host of hosts) {
      storeClusterHostname(host);
      host.run.place = place;
      writeValues(host, 'node', NODE_NO_PROXY);
    }
  });
}

export const DOCKER_NO_PROXY: Recipe = {
  why: 'docker_no_proxy, or else common.no_proxy as it stands, as there is a proxy',
  make: (read) => {
    if (toBool(read.variable('openshift_use_crio_only') ?? false)) return undefined;
    const http = read.text('docker_http_proxy') ?? read.text('openshift_http_proxy');
    if (!http && !(read.text('docker_https_proxy') ?? asText(read.fact('common', 'https_proxy')))) return undefined;
    const given = read.text('docker_no_proxy');
    if (given !== undefined) return given || undefined;
    return read.facts.noProxyParts && exempted(read);
  },
};

function forProxiedCrio(make: Recipe['make']): Recipe['make'] {
  return (read) =>
    read.facts.noProxyParts && toBool(read.variable('openshift_use_crio') ?? false) ? make(read) : undefined;
}

const CRIO: Recipes<'crio'> = {
  noProxy: { why: 'common.no_proxy as it stands', make: forProxiedCrio((read) => exempted(read)) },
  isExported: {
    why: 'as the template has it',
    behaviour: 'exportsCrioProxy',
    make: forProxiedCrio(({ host }) => host.does.exportsCrioProxy),
  },
  isPackage: {
    why: 'openshift_crio_use_rpm, where the build leaves a choice',
    behaviour: 'crioIsSystemContainer',
    make: forProxiedCrio(
      (read) => !read.host.does.crioIsSystemContainer || toBool(read.variable('openshift_crio_use_rpm') ?? false),
    ),
  },
};

const TASKS = 'roles/container_runtime/tasks';

export function writeDocker(select: Hosts, noProxy = DOCKER_NO_PROXY): Step {
  const place = { at: `${TASKS}/package_docker.yml`, task: 'Set Proxy Settings' };
  return writing('write docker proxy settings', place, select, toEach('docker', { noProxy }));
}

export function writeCrio(select: Hosts): Step {
  const place = { at: `${TASKS}/package_crio.yml`, task: 'Create /etc/sysconfig/crio-network' };
  return writing('write cri-o proxy settings', place, select, toEach('crio', CRIO));
}

export function writeContainerRuntimes(select: Hosts): Steps {
  return [writeDocker(select), writeCrio(select)];
}
