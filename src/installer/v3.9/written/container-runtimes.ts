/** The NO_PROXY of Docker and of CRI-O. */
import { toBool } from '../../../ansible/templates/bool.ts';
import { masters, nodes, those, together } from '../../runtime/hosts.ts';
import type { Hosts, Steps } from '../../runtime/run.ts';
import { DOCKER_NO_PROXY, exempted, writeCrio, writeDocker } from '../../written/no-proxy.ts';
import type { Reading } from '../../written/reading.ts';
import type { Recipe } from '../../written/writing.ts';

const isOn = (read: Reading, variable: string): boolean => toBool(read.variable(variable) ?? false);

/** As a system container it is told even where there is no proxy. */
const DOCKER: Recipe = {
  why: 'docker_no_proxy, or else common.no_proxy as it stands',
  make: (read) => {
    if (!isOn(read, 'openshift_docker_use_system_container')) return DOCKER_NO_PROXY.make(read);
    if (isOn(read, 'openshift_use_crio_only') || !read.facts.noProxyParts) return undefined;
    return read.text('docker_no_proxy') ?? exempted(read);
  },
};

/** A host that only runs etcd or a load balancer in a container gets no CRI-O. */
export function writeContainerRuntimes(select: Hosts): Steps {
  const runningPods: Hosts = (run) => {
    const members = new Set(together(nodes, masters)(run));
    return those(select, (host) => members.has(host))(run);
  };
  return [writeDocker(select, DOCKER), writeCrio(runningPods)];
}
