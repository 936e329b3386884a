/** What the role openshift_persistent_volumes needs to list each component's volume. */
import { rendered } from '../../../ansible/templates/result.ts';
import type { Behaviours } from '../../../builds/behaviours.ts';
import { allOf, type Condition, equals, lacksGroup, not, truthy } from '../conditions.ts';
import type { Row } from '../rows.ts';
import { among, ITERABLE, LIST, required, type Shape, TEXT } from '../shapes.ts';

export const REGISTRY_KIND = 'openshift_hosted_registry_storage_kind';
export const SWAP = 'openshift_hosted_registry_storage_glusterfs_swap';

const BASIC_KINDS = ['nfs', 'openstack', 'glusterfs', 'object', 'dynamic'];
const KINDS: Readonly<Record<Behaviours['volumeKinds'], string[]>> = {
  basic: BASIC_KINDS,
  'with-vsphere': [...BASIC_KINDS, 'vsphere'],
  'with-hostpath': [...BASIC_KINDS, 'vsphere', 'hostpath'],
};

const ONE_WRITER: Shape = {
  wants: "a list that starts with 'ReadWriteOnce', as hostpath storage needs",
  fits: (value) => Array.isArray(value) && value[0] === 'ReadWriteOnce',
};

/** What the installer's defaults leave out of a component's volume. */
interface Lacks {
  /** It gets none unless that is asked for. */
  readonly switch?: true;
  readonly name?: true;
  readonly directory?: true;
  readonly oneWriter?: true;
}

const hasHostPath: Condition = ({ does }) => does.volumeKinds === 'with-hostpath';

function volume(prefix: string, lacks: Lacks = {}): Row {
  const kind = `${prefix}_kind`;
  const need = (suffix: string, shape: Shape, isLacking?: true): Row => ({
    variable: `${prefix}_${suffix}`,
    shape: isLacking ? required(shape) : shape,
  });
  const knownKinds = Object.entries(KINDS).map(
    ([age, kinds]): Row => ({
      when: ({ does }) => does.volumeKinds === age,
      variable: kind,
      shape: among(...kinds),
    }),
  );
  return {
    when: allOf(truthy(kind), truthy(`${prefix}_create_pv`, !lacks.switch)),
    rows: [
      ...knownKinds,
      {
        when: equals(kind, 'nfs'),
        rows: [
          {
            when: lacksGroup('nfs'),
            variable: `${prefix}_host`,
            shape: required({ wants: "the NFS server's name", fault: 'is empty', fits: (value) => value !== null }),
            remedy: "Set it to the NFS server's name, or add a host to the nfs group.",
          },
          need('nfs_directory', TEXT, lacks.directory),
          need('volume_name', TEXT, lacks.name),
        ],
      },
      { when: allOf(hasHostPath, equals(kind, 'hostpath')), rows: [need('access_modes', ONE_WRITER, lacks.oneWriter)] },
    ],
  };
}

const listsSwapVolume: Condition = ({ does }) => does.listsGlusterSwapVolume;

const EXTRAS: Shape = {
  wants: LIST.wants,
  fits: (value, { does }) => Array.isArray(does.listsGlusterSwapVolume ? rendered(value) : value),
};

/** `further` has the prefixes of the volumes that only some lines list. */
export function volumeRows(further: readonly string[]): Row[] {
  return [
    {
      // The default access modes depend on the kind.
      task: 'set_fact',
      when: allOf(
        truthy(SWAP),
        hasHostPath,
        not(listsSwapVolume),
        ({ vars }) => !vars.has('openshift_hosted_registry_storage_access_modes'),
      ),
      variable: REGISTRY_KIND,
      shape: required("the kind of the registry's present storage"),
      remedy: `Set it to the kind of the registry's present storage, or remove ${SWAP}.`,
    },
    {
      task: 'create standard pv and pvc lists',
      rows: [
        volume('openshift_hosted_registry_storage'),
        {
          when: listsSwapVolume,
          rows: [
            volume('openshift_hosted_registry_glusterfs_storage', { switch: true, directory: true, oneWriter: true }),
          ],
        },
        volume('openshift_hosted_router_storage', { switch: true, name: true, directory: true, oneWriter: true }),
        volume('openshift_hosted_etcd_storage'),
        // Its default is a list within a list.
        volume('openshift_logging_storage', { oneWriter: true }),
        volume('openshift_loggingops_storage'),
        volume('openshift_metrics_storage'),
        ...further.map((prefix) => volume(prefix)),
      ],
    },
    {
      file: 'tasks/pv.yml',
      task: 'Deploy PersistentVolume definitions',
      variable: 'openshift_persistent_volume_extras',
      shape: EXTRAS,
    },
    {
      file: 'tasks/pvc.yml',
      task: 'Deploy PersistentVolumeClaim definitions',
      variable: 'openshift_persistent_volume_claims_extras',
      shape: EXTRAS,
    },
  ];
}

const CLASSES = 'openshift_persistentlocalstorage_classes';

export const LOCAL_STORAGE_ROWS: Row[] = [
  { variable: CLASSES, shape: ITERABLE },
  {
    when: truthy(CLASSES),
    variable: 'openshift_persistentlocalstorage_enabled',
    shape: required(`true or false, since ${CLASSES} is set`),
  },
];
