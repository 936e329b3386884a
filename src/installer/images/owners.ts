/** The components that a run gives an image. */
import type { Build } from '../../builds/build.ts';
import type { NamedImage } from '../../contract/artefacts.ts';
import type { HostResult } from '../../contract/result.ts';
import type { Setup } from '../../contract/setup.ts';
import { Choices } from '../placement/choices.ts';
import { planOf } from '../placement/plan.ts';

export type Owner = Pick<NamedImage, 'title' | 'need' | 'awaitedAt'>;

/** An upgrade of the control plane gives these new images, though it does not make them anew. */
const HOSTED = ['router', 'registry'];

function glusterOwners(choices: Choices, { inventory }: Setup): [string, Owner][] {
  const switched = (group: string, name: string, fallback: boolean): boolean =>
    choices.isOn(`openshift_storage_${group}_${name}`, fallback);
  return ['glusterfs', 'glusterfs_registry']
    .filter((group) => inventory.groups.get(group)?.length)
    .flatMap((group) => {
      const isNative = switched(group, 'is_native', switched('glusterfs', 'is_native', true));
      const parts = [
        ['server', 'GlusterFS', isNative],
        ['heketi', 'heketi', switched(group, 'heketi_is_native', isNative)],
        [
          'block',
          "GlusterFS's block provisioner",
          switched(group, 'block_deploy', switched('glusterfs', 'block_deploy', true)),
        ],
      ] as const;
      return parts.flatMap(([part, title, isOn]): [string, Owner][] =>
        isOn ? [[`${group} ${part}`, { title, need: 'core' }]] : [],
      );
    });
}

const ADD_ONS = [
  ['fluentd', 'Fluentd', 'openshift_logging_install_logging'],
  ['problem-detector', 'the node problem detector', 'openshift_node_problem_detector_install'],
  ['autoheal', 'autoheal', 'openshift_autoheal_deploy'],
] as const;

/** By the kind of each. */
export function imageOwnersOf(setup: Setup, build: Build, master: HostResult): Map<string, Owner> {
  const { workloads, isInstall } = planOf(setup, build, master, []);
  const owners = new Map<string, Owner>();
  for (const { kind, title, isDeployed, unplaced } of workloads) {
    const isHosted = HOSTED.includes(kind);
    if (isHosted && (isDeployed || master.written.images?.controlPlane))
      owners.set(kind, { title, need: 'add-on', awaitedAt: isDeployed ? unplaced?.stopsAt : undefined });
    else if (isDeployed) owners.set(kind, { title, need: kind === 'registry-console' ? 'optional' : 'add-on' });
  }
  if (!isInstall) return owners;
  const choices = new Choices(master, build);
  // Each of these routers names its own image.
  if (choices.setting('openshift_hosted_routers')) owners.delete('router');
  for (const [kind, title, toggle] of ADD_ONS) if (choices.isOn(toggle)) owners.set(kind, { title, need: 'add-on' });
  return new Map([...owners, ...glusterOwners(choices, setup)]);
}
