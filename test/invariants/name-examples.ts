/** Parts of cases in which hosts call each other. The master has 10.0.0.5 and the node 10.0.0.6. */
import { MASTER, NODE } from '../support/cases.ts';
import { hostsIn, onOpenstack, SECOND } from './examples.ts';

export const API = 'api.example.com';
export const BALANCER = 'lb.example.com';
export const PRIVATE = '192.168.56.5';
export const PUBLIC_NAME = 'openshift_master_cluster_public_hostname';
export const SUBDOMAIN = 'openshift_master_default_subdomain';

/** Both hosts have the right records, and then these. */
export function answering(records, more = {}) {
  const machine = { dns: { [MASTER]: '10.0.0.5', [NODE]: '10.0.0.6', ...records }, ...more };
  return { master: machine, node: machine };
}

export const searching = (address, domain = 'example.com') =>
  answering({ '*.example.com': address }, { searchDomains: [domain] });

export function vagrant(onNode = {}) {
  const dns = { [MASTER]: PRIVATE, [NODE]: '192.168.56.6' };
  const machine = (name) => ({ ip: '10.0.2.15', interfaces: [{ name: 'eth1', ip: dns[name] }], dns });
  return { master: machine(MASTER), node: { ...machine(NODE), dns: { ...dns, ...onNode } } };
}

const further = (group, name, line, machine) => ({
  more: hostsIn([group], `${name} ${line}`),
  others: { [name]: { hostname: name, ip: '10.0.0.7', ...machine } },
});

export const etcdPair = (machine) => further('etcd', SECOND, '', machine);

/** etcd runs on a host of its own, and not on the master. */
export const ownEtcd = (line, machine) => ({
  others: etcdPair(machine).others,
  inventory: `[OSEv3:children]\nmasters\nnodes\netcd\n[OSEv3:vars]\nopenshift_deployment_type=origin\n${[
    hostsIn(['masters'], MASTER),
    hostsIn(['nodes'], `${MASTER} openshift_node_group_name=node-config-all-in-one`),
    hostsIn(['etcd'], `${SECOND} ${line}`),
  ].join('')}`,
});

export const balanced = (line, machine) => ({
  ...further('lb', BALANCER, `openshift_deployment_type=origin ${line}`, machine),
  vars: [`openshift_master_cluster_hostname=${BALANCER}`],
});

export function certified(names, vars = [], entry = {}) {
  const [certfile, keyfile] = ['crt', 'key'].map((kind) => `{{ inventory_dir }}/site.${kind}`);
  return {
    vars: [...vars, `openshift_master_named_certificates=${JSON.stringify([{ certfile, keyfile, names, ...entry }])}`],
    files: { 'site.crt': 'example\n', 'site.key': 'example\n' },
  };
}

/** The router runs on the node. */
export const routed = (address) => ({
  vars: [`${SUBDOMAIN}=apps.example.com`, `openshift_router_selector=kubernetes.io/hostname=${NODE}`],
  ...answering({ '*.apps.example.com': address }),
});

const ON_OPENSTACK = onOpenstack(MASTER);

export const TWO_PORTS = {
  ...ON_OPENSTACK,
  metadata: {
    ...ON_OPENSTACK.metadata,
    ec2_compat: { ...ON_OPENSTACK.metadata.ec2_compat, 'local-ipv4': '10.0.0.5,10.0.1.5' },
  },
};
