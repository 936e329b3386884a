import { choice, flag, unrecorded } from '../timeline.ts';

/** What a whole run does about scale-ups and upgrades. */
export const LATER_RUNS = {
  masterScaleUpGathersOldMasters: flag(
    {
      true: "Adding masters gathers the existing masters' facts.",
      false: "Adding masters gathers an existing master's facts only if it runs etcd.",
    },
    {
      '3.9.14-1': [false],
      '3.9.30-1': [true, '647bb72c8'],
      '3.10.0-0.27.0': [false],
      '3.10.0-0.51.0': [true, '7d4bb005d'],
    },
  ),
  scaleUpGathersGluster: flag(
    {
      true: 'Adding nodes or masters ends by initialising the GlusterFS hosts and adding the new ones among them.',
      false: 'Adding nodes or masters leaves GlusterFS alone.',
    },
    { '3.10.0-0.27.0': [false], '3.10.30-1': [true, 'e41de7349'], '3.11.0-0.12.0': [true, 'f9a4ba933'] },
  ),
  scaleUpImportsMissingFile: unrecorded(
    flag(
      {
        true: 'The playbooks that add nodes and masters do not load, as they import a missing file.',
        false: 'The playbooks that add nodes and masters load.',
      },
      { '3.10.0-0.27.0': [false], '3.11.0-0.15.0': [true, 'bb5888854'], '3.11.0-0.17.0': [false, '04a0b20f6'] },
    ),
  ),
  scaleUpWritesNodeGroups: flag(
    {
      true: 'Adding nodes or masters checks and writes the node groups first, even if the sanity checks are skipped.',
      false: 'Adding nodes or masters does not write the node groups first.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.155-1': [true, '57ef046bb'],
    },
  ),
  etcdScaleUp: choice(
    {
      'needs-address': "Adding etcd hosts reads the first member's `etcd_ip`, which only the inventory can have set.",
      'needs-defaults': "Adding etcd hosts reads the etcd role's defaults outside the role, which Ansible 2.6 hides.",
      works: 'Adding etcd hosts works out all that it reads.',
    },
    {
      '3.10.0-0.27.0': ['needs-address'],
      '3.10.48-1': ['needs-defaults', '60fa6dd4b'],
      '3.10.51-1': ['works', '0e0c59988'],
      '3.11.2-1': ['needs-defaults', '4bd5d4324'],
      '3.11.23-1': ['works', '9a1e06284'],
    },
  ),
  upgradeReadsEtcdGroup: flag(
    {
      true: 'Each half of an upgrade reads the etcd group to choose the nodes.',
      false: 'An upgrade chooses its nodes without reading the etcd group.',
    },
    { '3.10.0-0.27.0': [false], '3.10.13-1': [true, '98d60db7c'], '3.11.0-0.5.0': [true, '998831e51'] },
  ),
  glusterCheckNeeds: choice(
    {
      nothing: "No check of GlusterFS's health fails on a node for want of a group or a variable.",
      groups:
        "The check of GlusterFS's health after each node needs both GlusterFS groups, and the first master's client.",
      client:
        "The check of GlusterFS's health after each of its nodes reads a variable that only the first master has.",
    },
    {
      '3.9.14-1': ['nothing'],
      '3.9.42-1': ['client', '81e31f724'],
      '3.9.48-1': ['nothing', '077c80160'],
      '3.10.0-0.27.0': ['nothing'],
      '3.10.27-2': ['groups', '12a63c265'],
      '3.10.28-1': ['client', '6f9254905'],
      '3.10.44-1': ['nothing', '1df00c489'],
      '3.11.0-0.11.0': ['groups', 'ddfcd9b40'],
      '3.11.0-0.12.0': ['client', 'b6ec9d677'],
      '3.11.0-0.29.0': ['nothing', 'b726ddaad'],
    },
  ),
  upgradeReadsGlusterSettings: flag(
    {
      true: "An upgrade works out all of GlusterFS's settings to check its health.",
      false: "An upgrade does not work out GlusterFS's settings.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.30-1': [true, '0c240e648'],
      '3.11.0-0.15.0': [true, 'bb5888854'],
    },
  ),
  upgradeLooksForNodeGroups: flag(
    {
      true: "An upgrade looks for each node group's config map before it checks the groups.",
      false: "An upgrade does not look for the node groups' config maps.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.65.0': [true, '1c78548e2'],
      '3.11.0-0.30.0': [false, 'bba952ae0'],
      '3.11.2-1': [false, '1293212f5'],
    },
  ),
  upgradeMigratesConfigs: flag(
    {
      true: "An upgrade migrates the masters' networks and htpasswd file, and names each host's node group in its settings.",
      false: "An upgrade leaves the masters' networks and htpasswd file, and the hosts' node groups, as they are.",
    },
    { '3.10.0-0.27.0': [true], '3.11.0-0.5.0': [false, '0aca4184f'] },
  ),
  upgradeWritesCaFiles: flag(
    {
      true: "An upgrade writes the identity providers' CA files.",
      false: "An upgrade does not write the identity providers' CA files.",
    },
    { '3.10.0-0.27.0': [false], '3.10.63-1': [true, '0efe64452'] },
  ),
  upgradeWritesNodeGroups: flag(
    {
      true: "An upgrade writes the node groups' config maps.",
      false: "An upgrade leaves the node groups' config maps alone.",
    },
    { '3.10.0-0.27.0': [true], '3.11.0-0.25.0': [false, '7562d3d50'] },
  ),
  upgradeOpensNodePorts: flag(
    {
      true: "An upgrade opens the nodes' ports.",
      false: "An upgrade leaves the nodes' firewall alone.",
    },
    { '3.10.0-0.27.0': [false], '3.11.84-1': [true, 'c32efd747'] },
  ),
  upgradeWritesRegistries: flag(
    {
      true: "An upgrade writes the nodes' registries.conf.",
      false: "An upgrade leaves the nodes' registries.conf alone.",
    },
    { '3.10.0-0.27.0': [false], '3.11.146-1': [true, '8eb81ec18'] },
  ),
  upgradeHonoursBrokerSwitch: flag(
    {
      true: 'An upgrade passes over a service broker that is switched off.',
      false: 'An upgrade installs the service brokers even if they are switched off.',
    },
    { '3.10.0-0.27.0': [false], '3.10.77-1': [true, 'a832c04e3'], '3.11.45-1': [true, '06b0dbf8d'] },
  ),
  brokerUpgradeNeedsSubdomain: flag(
    {
      true: "An upgrade runs the Ansible broker's role without the default of `openshift_master_default_subdomain`.",
      false: "An upgrade needs no subdomain for the Ansible broker's role.",
    },
    { '3.10.0-0.27.0': [false], '3.10.0-0.48.0': [true, '80dfcfe05'], '3.10.0-0.66.0': [false, '950e45267'] },
  ),
  upgradesProblemDetector: flag(
    {
      true: 'An upgrade installs the node problem detector anew.',
      false: 'An upgrade leaves the node problem detector alone.',
    },
    { '3.10.0-0.27.0': [false], '3.10.18-1': [true, 'd23a66b40'], '3.11.0-0.5.0': [true, 'a101b11d5'] },
  ),
  upgradesListedRouters: flag(
    {
      true: 'An upgrade edits the routers that `openshift_hosted_routers` lists.',
      false: 'An upgrade edits the routers that it finds in the cluster.',
    },
    {
      '3.9.14-1': [false],
      '3.9.41-1': [true, 'e292bae17'],
      '3.10.0-0.27.0': [false],
      '3.10.7-1': [true, '35c06f649'],
      '3.11.0-0.5.0': [true, '7b541a4b7'],
    },
  ),
  examplesGetPullSecret: flag(
    {
      true: 'The example image streams get a pull secret if `oreg_auth_password` is set.',
      false: 'The example image streams get no pull secret.',
    },
    { '3.10.0-0.27.0': [false], '3.11.0-0.5.0': [true, 'dd88ca6ce'] },
  ),
  hasPreDrainHook: flag(
    {
      true: 'An upgrade runs `openshift_node_upgrade_pre_drain_hook`.',
      false: 'An upgrade does not know `openshift_node_upgrade_pre_drain_hook`.',
    },
    {
      '3.9.14-1': [false],
      '3.9.70-1': [true, 'a481e531c'],
      '3.10.0-0.27.0': [false],
      '3.10.91-1': [true, '18419d4df'],
      '3.11.61-1': [true, 'dca086401'],
    },
  ),
};
