import { flag } from '../../timeline.ts';
import { onThreeNine } from './facts.ts';

/** What a whole run of 3.9 does about each host. */
export const HOSTS_WITH_SERVICES = {
  crioIsSystemContainer: flag(
    {
      true: 'CRI-O is a system container unless `openshift_crio_use_rpm` is on, and then cannot serve a node in Docker.',
      false: 'CRI-O is always a package.',
    },
    { ...onThreeNine(true, '3.9.41-1', 'bc9772772'), '3.10.0-0.27.0': [true], '3.10.0-0.40.0': [false, '0bb013f18'] },
  ),
  pinsEtcdPackage: flag(
    { true: "`etcd_version` is joined to the name of etcd's package.", false: "etcd's package has no version." },
    onThreeNine(true, '3.9.26-1', '288555e94'),
  ),
  trustsAdditionalCa: flag(
    { true: 'The masters get a copy of `openshift_additional_ca`.', false: '`openshift_additional_ca` is ignored.' },
    onThreeNine(false, '3.9.39-1', '0d09d6d92'),
  ),
  calicoIsService: flag(
    {
      true: 'Calico is a service on each host, and an etcd of its own needs a folder of certificates too.',
      false: 'Calico runs in pods.',
    },
    onThreeNine(true, '3.9.20-1', 'f8855c1e7'),
  ),
  pluginsAskFirstMaster: flag(
    {
      true: "Flannel and Calico take etcd's URLs from the first master.",
      false: "Flannel and Calico take etcd's URLs from each host, and only masters are given them.",
    },
    onThreeNine(true, '3.9.84-1', 'f83ccdec3'),
  ),
};
