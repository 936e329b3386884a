/** What a release's components do that its playbooks show only on a live cluster. */
export interface ComponentRules {
  /** A play puts flannel on the nodes. */
  readonly installsFlannel: boolean;
  /** The tasks that deploy GlusterFS's S3 service use the item of a loop, and have no loop. */
  readonly s3LacksLoop: boolean;
  /** With NFS, each of Elasticsearch's two switches for dynamic claims takes its default from the other. */
  readonly esSwitchesRecurse: boolean;
  /** With `containerized`, haproxy comes from its RPM, and gets the config of a container. */
  readonly balancerTakesContainerConfig: boolean;
  /** A named certificate's CA is added to the cluster's bundle before a first install has made that. */
  readonly extendsBundleEarly: boolean;
  /** Every node's packages need Docker, so that even a node that is to have only CRI-O gets it. */
  readonly nodesAlwaysGetDocker: boolean;
  /** The waits read a module's answer under `results`, a key that Ansible renames from 2.8 on. */
  readonly readsRenamedKey: boolean;
  /** The tasks that load GlusterFS's topology have a file of their own. */
  readonly loadsTopologyApart: boolean;
}
