/** What the role openshift_storage_glusterfs needs for its two clusters. */
import { str } from '../../../ansible/python/text.ts';
import { equal } from '../../../ansible/python/value.ts';
import type { Behaviours } from '../../../builds/behaviours.ts';
import type { Host } from '../../runtime/host.ts';
import { problem } from '../../runtime/refusal.ts';
import type { Run } from '../../runtime/run.ts';
import { isEnterprise } from '../../tasks/images.ts';
import { allOf, type Condition, equals, on, oneOf, truthy } from '../conditions.ts';
import { openPorts } from '../firewall.ts';
import type { Row } from '../rows.ts';
import { BARE_CONDITION, PAIRS, type Shape } from '../shapes.ts';
import type { Validator } from '../validator.ts';
import { REGISTRY_KIND, SWAP } from './volumes.ts';

const STORAGE = 'openshift_storage_glusterfs';
const REGISTRY = `${STORAGE}_registry`;

type Group = 'glusterfs' | 'glusterfs_registry';

function members({ inventory }: Run, group: Group): readonly string[] {
  return inventory.groups.get(group) ?? [];
}

function hostsOf(run: Run, group: Group): Host[] {
  const names = new Set(members(run, group));
  return run.groups.gluster().filter(({ name }) => names.has(name));
}

export const hasGlusterNodes: Condition = ({ run }) => run.groups.gluster().length > 0;

/** A switch that follows another where it is not set. */
function onOrElse(variable: string, otherwise: Condition): Condition {
  return (host) => (host.vars.has(variable) ? host.vars.flag(variable) : otherwise(host));
}

/** The images whose versions are checked, with Red Hat's name for each. Both clusters are judged by the first one's. */
const IMAGES = [
  [`${STORAGE}_image`, 'rhgs-server-rhel7'],
  [`${STORAGE}_heketi_image`, 'rhgs-volmanager-rhel7'],
  [`${STORAGE}_block_image`, 'rhgs-gluster-block-prov-rhel7'],
] as const;

/** With its colon. An image in which none is found stands for its own version. */
function versionOf(image: string, product: string, rule: Behaviours['glusterVersionFrom']): string {
  if (rule === 'tag') return image && `:${image.slice(image.lastIndexOf(':') + 1).replace(/^v/, '') || image}`;
  const start = image.lastIndexOf(product);
  if (start < 0) return image;
  const suffix = image.slice(start + product.length).replace(/^v/, '');
  if (rule === 'suffix') return suffix;
  return suffix.startsWith(':') ? (suffix.split('-')[0] as string) : image;
}

/** `inUse` says of each of the images whether the cluster runs it. */
function imagesHaveVersions(inUse: readonly Condition[]): Validator {
  return (host) => {
    const { vars, does } = host;
    const versions = IMAGES.map(([variable, product]) => {
      const image = vars.has(variable) ? vars.peek(variable) : `${product}:latest`;
      return image === undefined ? undefined : versionOf(str(image), product, does.glusterVersionFrom);
    });
    const unpinned = IMAGES.filter((_, i) => (versions[i] === ':latest' || versions[i] === '') && inUse[i]?.(host));
    if (unpinned.length > 0)
      return unpinned.map(([variable, product]) =>
        problem(
          'storage',
          variable,
          `${variable} names no fixed version`,
          `Set it to REGISTRY/rhgs3/${product}:VERSION, not latest.`,
        ),
      );
    const known = versions.filter((version) => version !== undefined);
    const odd = IMAGES.find((_, i) => versions[i] !== undefined && versions[i] !== known[0])?.[0];
    if (!odd || !does.glusterVersionsMustMatch) return;
    const remedy = `Give ${IMAGES.map(([variable]) => variable).join(', ')} their Red Hat names and one tag.`;
    return problem('storage', odd, `${odd} differs in version from another GlusterFS image`, remedy);
  };
}

function hasThreeNodes(group: Group, prefix: string): Validator {
  const remedy = `Add nodes to it, or set ${prefix}_is_native=false for a cluster outside OpenShift.`;
  return ({ run }) =>
    members(run, group).length < 3 &&
    problem('storage', undefined, `the ${group} group has fewer than three hosts`, remedy);
}

function nodesHaveDevices(group: Group): Validator {
  const remedy = `Set it on each host of the ${group} group, to a list such as ["/dev/sdb"].`;
  return ({ run }) =>
    hostsOf(run, group).some(({ vars }) => !vars.has('glusterfs_devices')) &&
    problem('storage', 'glusterfs_devices', 'glusterfs_devices is not set on a host that is to be wiped', remedy);
}

function nodesHaveFacts(group: Group, prefix: string): Validator {
  const remedy = `Add it to the nodes group, or set ${prefix}_is_native=false for a cluster outside OpenShift.`;
  return ({ run }) => {
    const outsider = hostsOf(run, group).find((host) => !host.facts);
    return (
      outsider && problem('storage', undefined, `${outsider.name} is in the ${group} group, but is no node`, remedy)
    );
  };
}

/** `set_fact` first makes booleans of these words. */
const SET_AS_FACT_CONDITION: Shape = {
  wants: BARE_CONDITION.wants,
  fits: (value, host) => /^(?:true|false|yes|no)$/i.test(str(value)) || BARE_CONDITION.fits(value, host),
};

function cluster(group: Group, prefix: string): Row[] {
  const inherited = (name: string, fallback: boolean): Condition =>
    onOrElse(`${prefix}_${name}`, on(`${STORAGE}_${name}`, fallback));
  const isNative = inherited('is_native', true);
  const inUse = [isNative, onOrElse(`${prefix}_heketi_is_native`, isNative), inherited('block_deploy', true)];
  return [
    {
      file: 'tasks/version_check.yml',
      task: 'Check for specified container versions',
      when: (host) => host.does.glusterVersionFrom !== 'nowhere' && isEnterprise(host),
      check: imagesHaveVersions(inUse),
    },
    {
      file: 'tasks/glusterfs_deploy.yml',
      when: isNative,
      rows: [
        { task: 'assert', check: hasThreeNodes(group, prefix) },
        {
          task: 'Get GlusterFS storage devices state',
          when: allOf(({ does }) => does.installWipesGluster, inherited('wipe', false)),
          check: nodesHaveDevices(group),
        },
        { file: 'tasks/label_nodes.yml', task: 'Label GlusterFS nodes', check: nodesHaveFacts(group, prefix) },
      ],
    },
    {
      file: 'tasks/glusterfs_common.yml',
      task: 'Create heketi secret',
      when: ({ does }) => does.evaluatesGlusterClassSwitch,
      variable: `${prefix}_storageclass`,
      shape: SET_AS_FACT_CONDITION,
    },
  ];
}

export const GLUSTER_HOST_ROWS: Row[] = [
  {
    when: oneOf(on(`${STORAGE}_is_native`, true), on(`${REGISTRY}_is_native`)),
    rows: [openPorts('r_openshift_storage_glusterfs_os_firewall_allow')],
  },
];

function has(group: Group): Condition {
  return ({ run }) => members(run, group).length > 0;
}

function registryHasOwnCluster({ run }: Host): boolean {
  const nodes = members(run, 'glusterfs_registry');
  return nodes.length > 0 && !equal([...nodes], [...members(run, 'glusterfs')]);
}

function settings(file: string, prefix: string): Row {
  return { file: `tasks/${file}.yml`, task: 'set_fact', variable: `${prefix}_nodeselector`, shape: PAIRS };
}

const STORAGE_SETTINGS = settings('glusterfs_config_facts', STORAGE);
const REGISTRY_SETTINGS = settings('glusterfs_registry_facts', REGISTRY);

export const GLUSTER_ROWS: Row[] = [
  {
    when: has('glusterfs'),
    rows: [STORAGE_SETTINGS, ...cluster('glusterfs', STORAGE)],
  },
  {
    when: oneOf(has('glusterfs_registry'), equals(REGISTRY_KIND, 'glusterfs'), truthy(SWAP)),
    rows: [REGISTRY_SETTINGS, { when: registryHasOwnCluster, rows: cluster('glusterfs_registry', REGISTRY) }],
  },
];

function grows(group: Group): Condition {
  return ({ run }) => hostsOf(run, group).some(run.groups.isNode);
}

/** After a scale-up. */
export const GLUSTER_TOPOLOGY_ROWS: Row[] = [
  { when: grows('glusterfs'), rows: [STORAGE_SETTINGS] },
  { when: grows('glusterfs_registry'), rows: [REGISTRY_SETTINGS] },
];

const storageIsNative = on(`${STORAGE}_is_native`, true);
const hasNativeStorage = allOf(has('glusterfs'), storageIsNative);
const hasNativeRegistry = allOf(has('glusterfs_registry'), onOrElse(`${REGISTRY}_is_native`, storageIsNative));

export const runsNativeGluster = oneOf(hasNativeStorage, hasNativeRegistry);

/** Before an upgrade. */
export const GLUSTER_HEALTH_ROWS: Row[] = [
  { when: hasNativeStorage, rows: [STORAGE_SETTINGS] },
  { when: hasNativeRegistry, rows: [REGISTRY_SETTINGS] },
];
