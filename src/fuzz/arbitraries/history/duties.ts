/**
 * What the installer's manual asks of a user whose cluster moves on. It is done for a drawn cluster, so that whatever is still
 * refused is the installer's doing. A user's own inventory is left as it is.
 */

import omit from 'lodash/omit.js';
import { dictOf } from '../../../ansible/python/loose-data.ts';
import type { Build } from '../../../builds/build.ts';
import { IDENTITY_PROVIDERS, NAME_OVERRIDE } from '../../../contract/openshift.ts';
import { INVENTORY_LABELS } from '../../../contract/placement.ts';
import { isRemoved, OLD_MONITORING } from '../../../installer/refusals/removed.ts';
import { simulateDrawn } from '../drawn.ts';
import type { Timeline } from './timeline.ts';

export const CLUSTER_NAME = 'openshift_master_cluster_hostname';

export function nameCluster(timeline: Timeline): void {
  if (timeline.value(CLUSTER_NAME) === undefined) timeline.set(CLUSTER_NAME, 'api.example.com');
}

/** Its user looks up what each node is called by now, and keeps that name through the override. */
function keepNodeNames(timeline: Timeline): void {
  for (const [host, { nodeConfig }] of simulateDrawn(timeline.toRow()).setupAfter.machines) {
    const name = nodeConfig?.nodeName;
    if (name && name !== timeline.machine(host).hostname)
      timeline.hostVars[host] = { ...timeline.hostVars[host], [NAME_OVERRIDE]: name };
  }
}

/** Static pods have that file in one place. */
function dropHtpasswdPath(timeline: Timeline): void {
  const providers = timeline.value(IDENTITY_PROVIDERS);
  if (Array.isArray(providers))
    timeline.set(
      IDENTITY_PROVIDERS,
      providers.map((provider) => omit(dictOf(provider), 'filename')),
    );
}

export function prepareUpgradeTo({ does, line }: Build, timeline: Timeline): void {
  if (timeline.isUsers) return;
  const hadServices = timeline.build.does.controlPlane === 'services';
  const takesExactRelease = !hadServices && does.upgradeStartsWithInit;
  if (!takesExactRelease && timeline.value('openshift_release') !== undefined) timeline.set('openshift_release', line);
  if (timeline.value('openshift_image_tag') === 'latest') timeline.set('openshift_image_tag', `v${line}`);
  if (hadServices && does.controlPlane !== 'services') {
    if (does.upgradeChecksNodeName !== 'no') keepNodeNames(timeline);
    for (const name of ['openshift_hostname', INVENTORY_LABELS, 'containerized']) timeline.unset(name);
    dropHtpasswdPath(timeline);
  }
  for (const name of timeline.names)
    if (isRemoved(name, does) || (does.refusesOldMonitoring && OLD_MONITORING.includes(name))) timeline.unset(name);
  if (does.clusterHostnameCheck !== 'none' && timeline.members('masters').length > 1) nameCluster(timeline);
}
