import { choice, flag } from '../timeline.ts';

/** What a whole run does about what is written to hosts. */
export const WRITTEN = {
  thirdPartyEtcdIsSwitch: flag(
    {
      true: 'An etcd member lists itself alone only if `etcd_is_thirdparty` is on.',
      false: 'An etcd member lists itself alone if `etcd_is_thirdparty` is any text, even `false`.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.5.0': [true, 'f658fbba7'],
    },
  ),
  quotesEtcdSwitches: flag(
    {
      true: 'etcd.conf has the switches for client certificates in quotes.',
      false: 'etcd.conf has the switches for client certificates without quotes.',
    },
    {
      '3.9.14-1': [true],
      '3.9.23-1': [false, '7051390cb'],
      '3.10.0-0.27.0': [false],
    },
  ),
  exportsCrioProxy: flag(
    {
      true: "CRI-O's proxy settings are written for a shell, each after `export`.",
      false: "CRI-O's proxy settings are written as plain assignments.",
    },
    {
      '3.9.14-1': [true],
      '3.10.0-0.27.0': [true],
      '3.10.0-0.59.0': [false, '2bc244974'],
    },
  ),
  sharesEtcdFactsFirst: flag(
    {
      true: 'Every etcd host sets its name and address before any writes its config.',
      false: 'An etcd host that is no master sets its name and address only after the masters have listed the members.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.16-1': [true, 'e4a9e55d2'],
      '3.11.0-0.5.0': [true, 'c9d51159b'],
    },
  ),
  nuageMonitorPortVariable: choice(
    {
      nuage_mon_rest_server_port: "The load balancer takes the Nuage monitor's port from `nuage_mon_rest_server_port`.",
      nuage_openshift_monitor_rest_server_port:
        "The load balancer takes the Nuage monitor's port from `nuage_openshift_monitor_rest_server_port`.",
    },
    {
      '3.10.0-0.27.0': ['nuage_mon_rest_server_port'],
      '3.11.61-1': ['nuage_openshift_monitor_rest_server_port', '7b4448c16'],
    },
  ),
  mastersWriteNodeProxy: flag(
    {
      true: "Configuring a master also writes its node's proxy settings.",
      false: "A master's node gets proxy settings only when it is prepared as a node.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.10-1': [true, 'c4d4a3cf5'],
      '3.11.0-0.5.0': [true, '17cc1374d'],
    },
  ),
  upgradeWritesMasterEnv: flag(
    {
      true: 'An upgrade writes master.env from the inventory, where there is none.',
      false: "An upgrade takes master.env over from the old service's file.",
    },
    {
      '3.10.0-0.27.0': [true],
      '3.10.28-1': [false, 'bb4993d8c'],
      '3.11.0-0.5.0': [false, '10d281b3c'],
    },
  ),
  masterConfigHasRecycler: flag(
    {
      true: "The master config adds the volume recycler's arguments after `osm_controller_args`.",
      false: 'The master config has no arguments for the volume recycler.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.2-1': [true, '77684849b'],
    },
  ),
  writesVxlanPort: flag(
    {
      true: '`openshift_sdn_vxlan_port` is written to the master config.',
      false: '`openshift_sdn_vxlan_port` is not read.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.68-1': [true, '0435d1816'],
    },
  ),
  allowsEveryExternalIp: flag(
    {
      true: 'By default the master config allows services any external address.',
      false: 'By default the master config allows services no external address.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.11.347-1': [false, '8c9f8be10'],
    },
  ),
  corsNeedsHttps: flag(
    {
      true: 'Only pages that come by HTTPS may call the API from an allowed origin.',
      false: 'Pages of an allowed origin may call the API, whatever their scheme.',
    },
    { '3.9.14-1': [false], '3.10.0-0.27.0': [false], '3.11.256-1': [true, '55a19b701'] },
  ),
  registriesFileIsToml: flag(
    {
      true: 'registries.conf is written in TOML, with a section for the blocked registries.',
      false: 'registries.conf is written in its older form, if at all.',
    },
    { '3.10.0-0.27.0': [false], '3.11.42-1': [true, '572f97e24'] },
  ),
  loginTestImage: choice(
    {
      untold: 'The playbooks name no image with which to test a login to a registry.',
      base: 'An enterprise login is tested with `openshift3/ose`, and an additional one with `openshift3/ose-pod`.',
      pod: 'Enterprise logins are tested with `openshift3/ose-pod`.',
      'tagged-pod': "Enterprise logins are tested with `openshift3/ose-pod`, under the cluster's tag.",
      'of-url': "Enterprise logins are tested with the pod's image at the path of `oreg_url`, on every registry.",
      'of-each': 'An enterprise login is tested at the path of `oreg_url`, and an additional one at the default path.',
    },
    {
      '3.10.0-0.27.0': ['untold'],
      '3.11.2-1': ['base', '9f190f10a'],
      '3.11.137-1': ['pod', '9f8b174c9'],
      '3.11.142-1': ['tagged-pod', 'c9b32c0b4'],
      '3.11.154-1': ['of-url', 'fb484d363'],
      '3.11.154-2': ['of-each', 'b107c2ef2'],
    },
  ),
  leavesImageVersionToNode: flag(
    {
      true: "A node group's image format leaves the version for the node to fill in.",
      false: "A node group's image format has the cluster's image tag.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.40.0': [true, '917edae97'],
    },
  ),
  readsOldSubdomainVariable: flag(
    {
      true: '`osm_default_subdomain` stands in for `openshift_master_default_subdomain`.',
      false: '`osm_default_subdomain` is not read.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.11.0-0.12.0': [false, '28f5eaf17'],
      '3.11.0-0.14.0': [true, '80f0245f3'],
      '3.11.154-1': [false, '3232f34d1'],
    },
  ),
};
