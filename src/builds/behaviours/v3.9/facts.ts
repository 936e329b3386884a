import { flag } from '../../timeline.ts';

/** A switch that flips once. No later line descends from 3.9. */
export function onThreeNine(first: boolean, build: string, commit: string): Parameters<typeof flag>[1] {
  return { '3.9.14-1': [first], [build]: [!first, commit] };
}

/** What the fact steps of 3.9 do. */
export const FACT_STEPS_OF_3_9 = {
  storesEtcdHosts: flag(
    {
      true: 'The masters have the etcd hosts and their URLs among their facts.',
      false: 'The masters have the etcd URLs in `openshift_master_etcd_urls`.',
    },
    onThreeNine(true, '3.9.15-1', 'ed5a560e2'),
  ),
  importsNodeTasks: flag(
    {
      true: "The node role's tasks are imported, so the fact steps see its pulls.",
      false: "The node role's tasks are included at run time, so the fact steps miss its pulls.",
    },
    onThreeNine(false, '3.9.15-1', 'c62bc3471'),
  ),
  includesMasterConfig: flag(
    {
      true: 'The master config is written by tasks that are included at run time, which the fact steps miss.',
      false: 'The master role itself writes the master config, so the fact steps see it.',
    },
    onThreeNine(false, '3.9.28-1', '4d2eb0467'),
  ),
  losesOriginImageVersion: flag(
    {
      true: 'In containers, an origin version of the form x.y is replaced by nothing.',
      false: 'In containers, an origin version of the form x.y is completed from the image.',
    },
    onThreeNine(true, '3.9.17-1', 'ca295ebcf'),
  ),
  checksRpmsInContainers: flag(
    {
      true: 'The repository must have the version even on hosts that run containers.',
      false: 'The repository need not have the version on hosts that run containers.',
    },
    onThreeNine(true, '3.9.35-1', '6713c5174'),
  ),
  needsNetworkPlugin: flag(
    {
      true: 'One network plugin must be on.',
      false: 'All network plugins may be off.',
    },
    onThreeNine(true, '3.9.20-1', 'f138271a8'),
  ),
  refusesNfs: flag(
    {
      true: 'NFS for the registry and the hosted services is refused as unsupported.',
      false: 'The registry and the hosted services may use NFS.',
    },
    onThreeNine(false, '3.9.21-1', '7780e7ad8'),
  ),
  storesCliImage: flag(
    {
      true: '`common.openshift_cli_image` is stored.',
      false: '`common.openshift_cli_image` is not stored.',
    },
    onThreeNine(false, '3.9.48-1', '8e070a769'),
  ),
  assumesNewestVersion: flag(
    {
      true: 'A host without OpenShift counts as 3.9 in the version facts.',
      false: 'A host without OpenShift counts as 3.7 in the version facts.',
    },
    onThreeNine(false, '3.9.54-1', 'f97b5ae83'),
  ),
};
