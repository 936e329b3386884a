import { resolve } from '../../src/entry/library.ts';
import { inventory } from './cli.ts';

export const [MASTER, NODE] = ['m.example.com', 'n.example.com'];

export const PROVIDERS = {
  aws: ['openshift_cloudprovider_kind=aws', 'openshift_clusterid=demo'],
  openstack: ['openshift_cloudprovider_kind=openstack'],
  vsphere: [
    'openshift_cloudprovider_kind=vsphere',
    ...['username', 'password', 'host', 'datacenter', 'datastore'].map(
      (name) => `openshift_cloudprovider_vsphere_${name}=demo`,
    ),
  ],
};

/** The outcome of a master and, if `node` is given, a plain node. `nodeVars` go on that node's line. */
export function outcomeOf({ vars = [], master = {}, node, nodeVars = '', build = '3.11.146', ...rest } = {}) {
  const machines = {
    [MASTER]: { hostname: MASTER, ip: '10.0.0.5', ...master },
    ...(node && { [NODE]: { hostname: NODE, ip: '10.0.0.6', ...node } }),
  };
  return resolve({ build, inventory: inventory(vars, node ? [`${NODE} ${nodeVars}`] : []), machines, ...rest });
}

/** Each finding as its severity, id and cause; or else the reason of the refusal. */
export function verdictOf(given) {
  const { findings, failure } = outcomeOf(given);
  return failure?.reason ?? findings.map(({ id, severity, cause }) => `${severity} ${id} ${cause}`);
}
