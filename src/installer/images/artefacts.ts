/** The images that a run names on each host, for either engine. */

import type { Build } from '../../builds/build.ts';
import {
  CONTROL_PLANE_SINCE,
  checksRolesImages,
  fixesOriginRepository,
  type ImageRow,
  keepsRepositoryTags,
  waitsForSyncPods,
} from '../../builds/image-table.ts';
import { imageRowsOf, POD_IMAGE_ROW, SERVICE_IMAGE_ROWS } from '../../builds/image-table-with-services.ts';
import type { Artefacts, HealthCheck, NamedImage } from '../../contract/artefacts.ts';
import { isLineOfServices } from '../../contract/openshift.ts';
import type { HostResult } from '../../contract/result.ts';
import { isInDocker, isOn } from '../../contract/settings.ts';
import type { Playbook, Setup } from '../../contract/setup.ts';
import { memo } from '../../support/memo.ts';
import { overrideOf } from '../tasks/images.ts';
import { Naming, type Rule } from './naming.ts';
import { imageOwnersOf } from './owners.ts';

const PATTERNS = ['oreg_url', 'oreg_url_master'];
const ETCD = ['etcd_image', 'osm_etcd_image'];

const variablesOf = memo((build: Build): readonly string[] => [
  ...new Set([
    ...PATTERNS,
    ...ETCD,
    overrideOf(build.does, 'control-plane'),
    overrideOf(build.does, 'node'),
    ...(isLineOfServices(build.line) ? ['osn_ovs_image', 'ansible_service_broker_image_tag'] : []),
    ...imageRowsOf(build).flatMap(({ variable, inherits = variable }) => [
      variable,
      inherits,
      variable.replace(/prefix$/, 'version'),
    ]),
  ]),
]);

function coreRule(variable: string, puts: string, followsMasters = false): Rule {
  const recipe = { from: 'pattern', puts } as const;
  return { variable, origin: recipe, enterprise: recipe, followsMasters };
}

/** Its name is taken from the pod that is written. */
function etcdOn({ written }: HostResult, naming: Naming, { does }: Build): NamedImage[] {
  const name = written.images?.etcd;
  const own = naming.given(...ETCD);
  const given = own === undefined ? naming.given('oreg_url') : own;
  if (name === undefined || given === null) return [];
  const variable = does.etcdMirror === 'none' ? 'etcd_image' : 'osm_etcd_image';
  const from = own ? 'variable' : 'rehosted';
  return [{ name, title: 'etcd', variable, from, given, need: 'core', awaitedAt: 'control-plane', isChecked: true }];
}

function hostImages(host: HostResult, naming: Naming, build: Build, isPrepared: boolean): NamedImage[] {
  const { does } = build;
  const hasControlPlane = host.written.images?.controlPlane !== undefined;
  const core = (
    title: string,
    rule: Rule,
    more: Pick<NamedImage, 'awaitedAt' | 'isChecked' | 'since'>,
  ): NamedImage[] => {
    const named = naming.nameBy(rule);
    return named ? [{ title, variable: rule.variable, need: 'core', ...named, ...more }] : [];
  };
  if (!hasControlPlane && !host.effects.isNode && !isPrepared) return etcdOn(host, naming, build);
  const since = CONTROL_PLANE_SINCE;
  const awaitedAt = hasControlPlane ? 'control-plane' : undefined;
  // No variable but the pattern reaches the kubelet's own image, which every pod needs.
  const pod = core('the pods', coreRule('oreg_url', 'pod'), { awaitedAt, isChecked: true, since });
  const controlPlane = coreRule(overrideOf(does, 'control-plane'), 'control-plane', true);
  return [
    ...pod,
    ...(hasControlPlane ? core('the control plane', controlPlane, { awaitedAt, isChecked: true, since }) : []),
    ...etcdOn(host, naming, build),
    ...core('the nodes', coreRule(overrideOf(does, 'node'), 'node'), {
      awaitedAt: hasControlPlane && waitsForSyncPods(build) ? 'sync-pods' : undefined,
      isChecked: false,
      since,
    }),
  ];
}

/** Services from packages need no image, and those in system containers have other names. */
function serviceImages(host: HostResult, naming: Naming, isPrepared: boolean): NamedImage[] {
  const { isNode, pulls } = host.effects;
  const core = (row: ImageRow, title = row.owner): NamedImage[] => {
    const [{ variable, since, awaitedAt }, named] = [row, naming.nameBy(row)];
    return named ? [{ title, variable, since, awaitedAt, need: 'core', isChecked: true, ...named }] : [];
  };
  const runsMaster = host.written.masterConfig && isInDocker(host, 'master');
  return [
    ...SERVICE_IMAGE_ROWS.flatMap((row) => core(row)).filter(({ name, awaitedAt }) =>
      awaitedAt === 'master-service' ? runsMaster : pulls.includes(name),
    ),
    ...(isNode || isPrepared ? core(POD_IMAGE_ROW, 'the pods') : []),
  ];
}

function componentImages(master: HostResult, naming: Naming, setup: Setup, build: Build): NamedImage[] {
  const owners = imageOwnersOf(setup, build, master);
  // The health check looks for it even if it is not deployed.
  const checksConsole = checksRolesImages(build) && isOn(master, 'openshift_hosted_manage_registry_console', true);
  if (checksConsole && healthChecksOf(setup.playbook).length > 0 && !owners.has('registry-console'))
    owners.set('registry-console', { title: 'the registry console', need: 'optional' });
  const images = imageRowsOf(build).map((row) => {
    const owner = owners.get(row.owner);
    const named = owner && naming.nameBy(row);
    if (!named) return undefined;
    const { title, need } = owner;
    const { variable, since, isRepository, awaitedAt = owner.awaitedAt } = row;
    const isChecked = checksConsole && row.owner === 'registry-console';
    return { title, need, variable, since, isRepository, awaitedAt, isChecked, ...named };
  });
  return images.filter((image) => image !== undefined);
}

function healthChecksOf(playbook: Playbook): HealthCheck[] {
  if (playbook === 'install') return ['docker_image_availability', 'package_version'];
  return playbook.startsWith('upgrade') ? ['docker_image_availability'] : [];
}

export function artefactsOf(setup: Setup, build: Build): Artefacts<HostResult> {
  const { playbook, inventory } = setup;
  return {
    variables: () => variablesOf(build).filter((name) => inventory.mentioned.has(name)),
    imagesOn: (host, isFirstMaster) => {
      const naming = new Naming(host, build);
      const isPrepared = isFirstMaster && playbook === 'prerequisites';
      const own = isLineOfServices(build.line)
        ? serviceImages(host, naming, isPrepared)
        : hostImages(host, naming, build, isPrepared);
      return isFirstMaster ? [...own, ...componentImages(host, naming, setup, build)] : own;
    },
    areDefaultsSound: !keepsRepositoryTags(build),
    healthChecks: healthChecksOf(playbook),
    hasFixedRepository: () => fixesOriginRepository(build),
  };
}
