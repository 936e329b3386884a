import { choice, flag, unrecorded } from '../timeline.ts';

/** What a whole run does about each host. */
export const HOSTS = {
  refusesNameOverride: choice(
    {
      never: 'The prerequisites accept `openshift_kubelet_name_override`.',
      always: 'The prerequisites refuse `openshift_kubelet_name_override`.',
      'off-azure': 'The prerequisites refuse `openshift_kubelet_name_override`, except on Azure.',
    },
    {
      '3.10.0-0.27.0': ['never'],
      '3.10.58-1': ['always', '37a7af4a1'],
      '3.10.142-1': ['off-azure', '2596c2ba2'],
      '3.11.30-1': ['always', 'f41239c46'],
      '3.11.110-1': ['off-azure', 'eb0bfc4fe'],
    },
  ),
  looksUpEveryNode: flag(
    {
      true: "Every node's hostname must resolve to one of its addresses.",
      false: "A node's hostname must resolve to one of its addresses only if its kubelet name is overridden.",
    },
    { '3.10.0-0.27.0': [true], '3.10.54-1': [false, '5ce580090'], '3.11.23-1': [false, '8d3509838'] },
  ),
  checksGivenAddress: flag(
    { true: "`openshift_ip` must be one of its node's addresses.", false: '`openshift_ip` is not checked.' },
    { '3.10.0-0.27.0': [true], '3.10.147-1': [false, 'b497a6560'], '3.11.116-1': [false, '9da0db77b'] },
  ),
  asksForAtomicAgain: flag(
    {
      true: 'Additional repositories are made only if the live host says that it is not Atomic.',
      false: 'Additional repositories are made unless initialisation found the host to be Atomic.',
    },
    { '3.10.0-0.27.0': [true], '3.11.0-0.6.0': [false, '5c1942bab'] },
  ),
  minimumKernels: choice(
    {
      none: 'Any kernel is accepted.',
      suffixed: 'RHEL 7.6 and 7.7 have a minimum kernel, whose `.el7` makes some later kernels look older.',
      'from-7.6': 'RHEL 7.6 and 7.7 have a minimum kernel.',
      'from-7.5': 'RHEL 7.5 to 7.7 have a minimum kernel.',
    },
    {
      '3.9.14-1': ['none'],
      '3.9.101-1': ['from-7.5', '6ce5c525c'],
      '3.10.0-0.27.0': ['none'],
      '3.10.172-1': ['from-7.5', '401292e83'],
      '3.11.143-1': ['suffixed', '2d54066fb'],
      '3.11.145-1': ['from-7.6', '0051d0b37'],
      '3.11.146-1': ['from-7.5', 'ee206402a'],
    },
  ),
  checksSelinuxEarly: flag(
    {
      true: 'The sanity checks need SELinux to enforce the targeted policy on enterprise nodes.',
      false: 'The node role needs SELinux to be enabled on enterprise nodes.',
    },
    { '3.10.0-0.27.0': [false], '3.11.120-1': [true, 'f6ad7c06f'] },
  ),
  selinuxCheckLacksDefaults: unrecorded(
    flag(
      {
        true: 'The check of SELinux reads `openshift_use_crio` without its default.',
        false: 'The check of SELinux has the default of `openshift_use_crio`.',
      },
      { '3.10.0-0.27.0': [false], '3.11.120-1': [true, 'f6ad7c06f'], '3.11.124-1': [false, 'c5aea4c13'] },
    ),
  ),
  needsNamedCertificateCa: flag(
    { true: 'One named certificate must have a `cafile`.', false: 'Named certificates need no `cafile`.' },
    { '3.10.0-0.27.0': [false], '3.11.319-1': [true, '27c5bfad0'] },
  ),
  mountsExtraStorage: flag(
    {
      true: 'The prerequisites mount `container_runtime_extra_storage`.',
      false: '`container_runtime_extra_storage` is ignored.',
    },
    { '3.10.0-0.27.0': [false], '3.10.0-0.66.0': [true, '2f2d559d4'] },
  ),
  alwaysInstallsDocker: flag(
    {
      true: 'The Docker package is always asked for.',
      false: 'The Docker package is asked for only if it is missing.',
    },
    { '3.10.0-0.27.0': [false], '3.10.48-1': [true, 'c9d4d95f2'], '3.11.0-0.15.0': [true, '956327cea'] },
  ),
  searchesRegistries: choice(
    {
      enterprise: "Docker's search list gains the enterprise registry.",
      'needs-url': "Docker's search list gains the enterprise registry if `oreg_url`, which must be set, names it.",
      'by-url': "Docker's search list gains the enterprise registry if `oreg_url` names it.",
      written: "Docker's search list gains the enterprise registry, and is always written to registries.conf.",
    },
    {
      '3.10.0-0.27.0': ['enterprise'],
      '3.11.102-1': ['needs-url', '6ce0ecc9f'],
      '3.11.104-1': ['by-url', '0ba7e0f35'],
      '3.11.112-1': ['written', '79fd0dfa1'],
    },
  ),
  looksAmongBlockedRegistries: flag(
    {
      true: 'With `oreg_url`, the blocked registries are searched for `all` even if they are never written.',
      false: 'The blocked registries are searched only where they are written.',
    },
    { '3.10.0-0.27.0': [false], '3.10.147-1': [true, 'd754e42d2'] },
  ),
  logsInToRegistries: choice(
    {
      once: 'A host logs in to the registry only if it has no credentials yet.',
      always: 'A host logs in to the registry on every run.',
      several: 'A host logs in to the registry on every run, and to the additional ones.',
    },
    { '3.10.0-0.27.0': ['once'], '3.11.0-0.6.0': ['always', '27a31a718'], '3.11.1-1': ['several', '7468e4869'] },
  ),
  writesFullNodeConfig: choice(
    {
      plain: 'The node role writes a whole node config.',
      'with-network': "The node role writes a whole node config, which for Calico names the pods' network.",
      no: 'The node role leaves the node config to the node groups.',
    },
    { '3.10.0-0.27.0': ['plain'], '3.10.0-0.48.0': ['with-network', '59eede950'], '3.11.0-0.5.0': ['no', 'fda1df13d'] },
  ),
  readsNodeLabels: flag(
    { true: 'The node role reads `openshift_node_labels`.', false: 'The node role ignores `openshift_node_labels`.' },
    { '3.10.0-0.27.0': [true], '3.11.0-0.25.0': [false, '0849cf163'] },
  ),
  buildsUnusedNodeGroups: flag(
    { true: 'Every node group gets a config map.', false: 'Only the node groups that nodes name get a config map.' },
    { '3.10.0-0.27.0': [true], '3.11.155-1': [false, '57ef046bb'], '3.11.233-1': [true, 'd2f59fb8c'] },
  ),
  copiesAwsCaBundle: flag(
    { true: 'Nodes get a copy of the CA bundle for AWS.', false: 'There is no CA bundle for AWS.' },
    { '3.10.0-0.27.0': [false], '3.11.92-1': [true, '8572896cd'] },
  ),
  copiesOpenstackConfig: flag(
    { true: 'The OpenStack config may be a file to copy.', false: 'The OpenStack config is made from variables.' },
    { '3.10.0-0.27.0': [false], '3.10.27-2': [true, 'de0f9b65d'], '3.11.0-0.11.0': [true, 'd03c13371'] },
  ),
  needsEtcdTag: flag(
    { true: "etcd's image needs a tag.", false: "etcd's image needs no tag." },
    { '3.10.0-0.27.0': [false], '3.11.86-1': [true, 'a197849d1'] },
  ),
  calico: choice(
    {
      'shared-etcd': "The role calico_master sets Calico up, on the cluster's etcd.",
      'own-etcd': 'The role calico_master sets Calico up, and may give it an etcd of its own.',
      renamed: 'The role calico sets Calico up, and may give it an etcd of its own.',
    },
    { '3.10.0-0.27.0': ['shared-etcd'], '3.10.48-1': ['own-etcd', '2643e2f53'], '3.11.23-1': ['renamed', 'd2bee7f94'] },
  ),
  nuageNeeds: choice(
    {
      controllers: "Nuage needs its controllers' addresses.",
      personality: "Nuage needs a personality and its bridge's MTU.",
      network: "Nuage needs a personality, its bridge's MTU and the pods' network.",
    },
    {
      '3.10.0-0.27.0': ['controllers'],
      '3.11.0-0.12.0': ['personality', 'd16e116ec'],
      '3.11.61-1': ['network', '7b4448c16'],
    },
  ),
  installsNsx: flag(
    { true: 'NSX can be installed.', false: 'No role installs NSX.' },
    { '3.10.0-0.27.0': [false], '3.10.100-1': [true, '81f041d46'], '3.11.68-1': [true, '6ba2e1bbb'] },
  ),
  installsAci: choice(
    {
      no: 'No role installs ACI.',
      'without-firewalld': 'ACI can be installed, but its firewalld task misspells a variable.',
      yes: 'ACI can be installed.',
    },
    {
      '3.10.0-0.27.0': ['no'],
      '3.10.136-1': ['without-firewalld', '3bb1c167a'],
      '3.10.144-1': ['yes', '611c66139'],
      '3.11.103-1': ['without-firewalld', 'e0f51633f'],
      '3.11.112-1': ['yes', '4340af6a3'],
    },
  ),
  installsContrail: flag(
    { true: 'Contrail can be installed.', false: 'No role installs Contrail.' },
    { '3.10.0-0.27.0': [false], '3.11.120-1': [true, 'ef298fd88'] },
  ),
};
