import { logRotation } from '../../parts/nodes.ts';
import { part } from '../../parts/part.ts';
import { openPorts } from '../../refusals/firewall.ts';
import type { Row } from '../../refusals/rows.ts';
import { TEXT } from '../../refusals/shapes.ts';
import type { Hosts, Steps } from '../../runtime/run.ts';
import { isContainerized } from '../steps/basic-facts.ts';

const ROWS: readonly Row[] = [
  {
    file: 'tasks/certificates/fetch_server_certificates_from_ca.yml',
    task: 'Install etcd',
    when: (host) => host.does.pinsEtcdPackage && !isContainerized(host),
    variable: 'etcd_version',
    shape: TEXT,
    remedy: 'Give all three parts, as in 3.2.15, so that it is not read as a number.',
  },
  openPorts('r_etcd_os_firewall_allow'),
];

/** The members' certificates, and the play that configures them. */
export function etcdParts(hosts: Hosts): Steps {
  return [part('roles/etcd', { hosts, reason: 'host-settings', rows: ROWS }), logRotation(hosts)];
}
