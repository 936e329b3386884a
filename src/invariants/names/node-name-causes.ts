/** Why the installer and the kubelet differ on a node's name. */

import type { Registration } from '../../cluster/kubelet.ts';
import { NAME_OVERRIDE } from '../../contract/openshift.ts';
import type { HostResult, NameUse, Result } from '../../contract/result.ts';
import { feeds, hasServices } from '../../contract/settings.ts';
import { parseAddress } from '../../support/network.ts';
import type { Diagnosis } from '../invariant.ts';
import { UNEXPLAINED } from '../invariant.ts';

const KUBELET_GOES_BY: Readonly<Record<Registration['namedBy'], string>> = {
  hostname: '`hostname`',
  'node config': 'the nodeName in its config',
  aws: "the instance's private DNS name",
  openstack: "the instance's name",
};

const OVERRIDE_FILE = '/etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE';
const SYNC = "The sync daemon set replaces the node's config by its group's";

/** The node has the installer's name until its config is replaced. */
export function causeOfRenaming({ name }: NameUse, { written }: HostResult, synced: Registration): Diagnosis {
  if (synced.namedBy === 'node config') {
    const why = `${SYNC}, with the nodeName in ${OVERRIDE_FILE}.`;
    return { cause: 'override-file-renames-node', why, remedy: `Delete that file, or put ${name} in it.` };
  }
  const keep = written.kubelet?.sync === 'with-override' ? `, or put that name in ${OVERRIDE_FILE}` : '';
  const remedy = `Make \`hostname\` print ${name} (hostnamectl set-hostname)${keep}.`;
  return { cause: 'sync-drops-name', why: `${SYNC}, which has no nodeName.`, remedy };
}

/** The kubelet goes by `hostname`, and the installer by something else that it found on the host. */
function causeOnHost({ name, origin }: NameUse, host: HostResult, kubelet: string): Diagnosis {
  const rename = `Make \`hostname\` print ${name} (hostnamectl set-hostname)`;
  const remedy = `${rename}, or use a build that waits for the kubelet's own name.`;
  switch (origin?.from) {
    case 'gce': {
      const why = `${kubelet}, but with the gce provider the installer takes the first label of the instance's name.`;
      return { cause: 'gce-shortens-name', why, remedy: `${rename}.` };
    }
    case 'metadata': {
      const unasked = host.setting('openshift_cloudprovider_kind') ? '' : ', although no cloud provider is configured';
      const why = `${kubelet}, but the installer takes a name from the ${host.facts?.provider?.name} metadata${unasked}.`;
      const isAddress = parseAddress(name) !== undefined;
      return {
        cause: 'metadata-names-pod',
        why,
        remedy: isAddress
          ? `Have DNS resolve the metadata's hostname to ${name}, and make \`hostname\` print that hostname.`
          : remedy,
      };
    }
    case 'fqdn': {
      const why = `${kubelet}. The installer goes by \`hostname -f\` until it has stored that the node is bootstrapped, which this build does only later.`;
      return { cause: 'fqdn-names-pod', why, remedy };
    }
    default:
      return UNEXPLAINED;
  }
}

export function causeOfMismatch(result: Result, use: NameUse, host: HostResult, node: Registration): Diagnosis {
  const { origin } = use;
  if (!origin) return UNEXPLAINED;
  const kubelet = `The kubelet goes by ${KUBELET_GOES_BY[node.namedBy]}`;
  // The prerequisites refuse the override on a new host.
  const mayOverride = result.given.expectsInstalled(host.name) && feeds(result, NAME_OVERRIDE, 'common.hostname');
  if (hasServices(result) && origin.from !== 'variable' && origin.from !== 'gce') {
    const cause = node.namedBy === 'node config' ? 'config-names-node' : 'cloud-names-node';
    const remedy = `Set openshift_hostname=${node.name} for the host.`;
    return { cause, why: `${kubelet}, which the installer does not ask for.`, remedy };
  }
  if (origin.from === 'variable') {
    const { variable } = origin;
    const isHostname = node.namedBy === 'hostname';
    const remedy =
      variable !== NAME_OVERRIDE || mayOverride
        ? `${isHostname ? `Remove ${variable}, or set it` : `Set ${variable}`} to ${node.name}.`
        : `Remove ${variable}${isHostname ? '' : `, and make \`hostname\` print ${node.name}`}.`;
    return { cause: 'variable-names-pod', why: `${kubelet}, but the installer goes by ${variable}.`, remedy, variable };
  }
  if (origin.from === 'stored') {
    const remedy = 'Remove that name from /etc/ansible/facts.d/openshift.fact.';
    return { cause: 'stored-name', why: `${kubelet}, but the installer goes by what an earlier run stored.`, remedy };
  }
  if (node.namedBy === 'node config') {
    const remedy = mayOverride
      ? `Set ${NAME_OVERRIDE}=${node.name} for the host.`
      : `Make \`hostname\` and \`hostname -f\` print ${node.name}.`;
    return { cause: 'config-names-node', why: `${kubelet}, which the installer does not read.`, remedy };
  }
  if (node.namedBy === 'hostname') return causeOnHost(use, host, kubelet);
  if (origin.from === 'metadata') {
    const why = `${kubelet}, but the installer takes the hostname in the metadata, which may have another domain.`;
    const remedy = `Use a build that goes by \`hostname\`, and make that print ${node.name}; \`factsim bisect\` finds the first.`;
    return { cause: 'cloud-names-node', why, remedy };
  }
  const why = `${kubelet}, which the installer does not ask for.`;
  return { cause: 'cloud-names-node', why, remedy: `Make \`hostname\` and \`hostname -f\` print ${node.name}.` };
}
