import type { Behaviours } from '../../builds/behaviours.ts';
import { isSet, not } from '../refusals/conditions.ts';
import { openPorts } from '../refusals/firewall.ts';
import type { Row } from '../refusals/rows.ts';
import type { Shape } from '../refusals/shapes.ts';
import { etcd } from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { part } from './part.ts';

/** Any colon will do, even that of a registry's port. */
const TAGGED: Shape = {
  wants: 'an image with a tag, such as registry.example.com/rhel7/etcd:3.2.22',
  fault: 'has no tag',
  fits: (image) => typeof image === 'string' && image.includes(':'),
};

const TAGGED_IMAGE: Row = {
  file: 'tasks/static.yml',
  task: 'Ensure etcd version has a version tag',
  when: (host) => host.does.needsEtcdTag && host.run.groups.isMaster(host),
  rows: [
    { variable: 'etcd_image', shape: TAGGED },
    { when: not(isSet('etcd_image')), variable: 'osm_etcd_image', shape: TAGGED },
  ],
};

const ROWS: readonly Row[] = [TAGGED_IMAGE, openPorts('r_etcd_os_firewall_allow')];

export function etcdCertificates(hosts: Hosts): Step {
  return part('roles/etcd', { hosts });
}

export function etcdParts(_does: Behaviours): Steps {
  return [part('roles/etcd', { hosts: etcd, reason: 'host-settings', rows: ROWS })];
}

/** An upgrade asks each host which firewall it has, so no rule for one is bound to be read. */
export const etcdUpgrade = part('roles/etcd', { hosts: etcd, reason: 'host-settings', rows: [TAGGED_IMAGE] });
