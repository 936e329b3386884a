/** The roles of the network plugins. */
import { asText } from '../../../ansible/python/text.ts';
import { anyIsSet, CALICO_CLIENT, NUAGE, needs, plugin } from '../../parts/network-plugins.ts';
import { type Condition, not, underAnsible } from '../../refusals/conditions.ts';
import type { Row } from '../../refusals/rows.ts';
import { required } from '../../refusals/shapes.ts';
import type { Validator } from '../../refusals/validator.ts';
import { gatheredFact } from '../../runtime/gathered.ts';
import { masters, together } from '../../runtime/hosts.ts';
import { problem } from '../../runtime/refusal.ts';
import type { Hosts, Steps } from '../../runtime/run.ts';

const ETCD_URLS = 'openshift_master_etcd_urls';

/** Only the masters that a run configures are given that list. */
function listsEtcd(name: string): Validator {
  const message = `${name} takes etcd's URLs from a host that this run does not give them`;
  const lack = problem('network-plugins', ETCD_URLS, message, `Set ${ETCD_URLS} to the list of etcd's URLs.`);
  return (host) => {
    const asked = host.does.pluginsAskFirstMaster ? host.run.groups.firstMaster : host;
    return !host.does.storesEtcdHosts && asked?.vars.has(ETCD_URLS) === false && lack;
  };
}

const isService: Condition = ({ does }) => does.calicoIsService;

/** Either all of the variables name an etcd, or Calico takes the cluster's. */
function calicoEtcd(file: string, when: Condition, variables: readonly string[]): Row {
  const namesEtcd = anyIsSet(variables);
  return {
    file,
    when,
    rows: [
      { task: 'Calico Node | Error if invalid cert arguments', when: namesEtcd, rows: needs('Calico', variables) },
      { task: 'Calico Node | Set etcd cert location facts', when: not(namesEtcd), check: listsEtcd('Calico') },
    ],
  };
}

const CALICO_PODS = calicoEtcd('tasks/certs.yml', not(isService), CALICO_CLIENT);
const CALICO_SERVICE = calicoEtcd('tasks/main.yml', isService, [...CALICO_CLIENT, 'calico_etcd_cert_dir']);

/** In the masters' play another role has a default for it, and a later Ansible shares that of an imported role. */
const CALICO_UNIT: Row = {
  file: 'tasks/main.yml',
  task: 'Calico Node | Configure Calico service unit file',
  when: (host) => isService(host) && underAnsible('2.6')(host),
  variable: 'openshift_docker_service_name',
  shape: required('docker: for Calico, this build has no default'),
};

const FLANNEL: Row = {
  file: 'tasks/main.yml',
  task: 'Set flannel etcd options',
  when: not(anyIsSet(['etcd_hosts'])),
  check: listsEtcd('Flannel'),
};

/** The first of the variables that is set names the interface. */
function hasInterface(...variables: string[]): Validator {
  return ({ machine, vars }) => {
    const variable = variables.find((name) => vars.has(name));
    const name = variable ? vars.peek(variable) : 'eno16780032';
    if (name === undefined || machine.assumed.address) return;
    if (gatheredFact(machine, `ansible_${asText(name)}`) !== undefined) return;
    const blamed = variable ?? variables.at(-1);
    const message = `Contiv takes its address from the interface ${asText(name)}, which the host lacks`;
    return problem('network-plugins', blamed, message, `Set ${blamed} to one of the host's interfaces.`);
  };
}

const CONTIV: readonly Row[] = [
  {
    file: 'tasks/netmaster.yml',
    task: 'Netmaster | Copy environment file for netmaster',
    when: (host) => host.run.groups.isMaster(host),
    check: hasInterface('contiv_netmaster_interface', 'contiv_netplugin_interface'),
  },
  {
    file: 'tasks/netplugin.yml',
    task: 'Netplugin | Copy environment file for netplugin',
    when: not(anyIsSet(['contiv_netplugin_ctrl_ip'])),
    check: hasInterface('contiv_netplugin_interface'),
  },
];

/** These follow the master role in its play. */
export function masterNetworkParts(hosts: Hosts): Steps {
  return [
    plugin('nuage', 'nuage_master', hosts, [NUAGE]),
    plugin('calico', 'calico', hosts, [CALICO_SERVICE]),
    plugin('calico', 'calico_master', hosts, [CALICO_PODS]),
  ];
}

/** `playbooks/openshift-node/private/additional_config.yml` */
export function nodeNetworkParts(hosts: Hosts): Steps {
  return [
    plugin('flannel', 'flannel', hosts, [FLANNEL]),
    plugin('calico', 'calico', hosts, [CALICO_SERVICE, CALICO_UNIT]),
    plugin('contiv', 'contiv', together(masters, hosts), CONTIV),
  ];
}
