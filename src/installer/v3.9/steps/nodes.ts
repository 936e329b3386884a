import type { Hosts, Step } from '../../runtime/run.ts';
import { storeCloudProvider } from '../../steps/nodes.ts';
import { addressNode, nodeNameOf } from '../../tasks/node-name.ts';
import { isContainerized } from './basic-facts.ts';
import { pullEtcdImage, pullNodeImages } from './images.ts';

export function installEtcd(select: Hosts): Step {
  return { name: 'etcd', roles: ['openshift_facts', 'etcd'], perform: (run) => select(run).forEach(pullEtcdImage) };
}

export function configureNodes(select: Hosts): Step {
  return {
    name: 'configure nodes',
    roles: ['openshift_facts', 'openshift_node'],
    perform: (run) => {
      select(run).forEach(storeCloudProvider);
      for (const host of select(run)) {
        pullNodeImages(host);
        host.kubelet.config = { nodeName: nodeNameOf(host)?.name ?? '' };
        addressNode(host, 'manage', 'started');
        if (!isContainerized(host)) host.effects.packages = 'kept';
        host.effects.isNode = true;
      }
    },
  };
}
