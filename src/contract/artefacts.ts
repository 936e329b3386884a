/** The images and packages that a run fetches, as far as they depend on the build. */
import type { Checkpoint } from './checkpoints.ts';

/** The placeholders of `oreg_url`. */
export const COMPONENT = '${component}';
export const VERSION = '${version}';

export interface NamedImage {
  readonly name: string;
  /** What needs it, as in `the router`. */
  readonly title: string;
  /** The variable that would name it. If that is a prefix, the start of the name that it replaces. */
  readonly variable: string;
  readonly prefix?: string;
  /** Beside a prefix, the variable that has given the tag. */
  readonly taggedBy?: string;
  /** `pattern` is `oreg_url` with its placeholders filled, and `rehosted` a fixed name that may take its registry. */
  readonly from: 'variable' | 'pattern' | 'rehosted' | 'fixed';
  /** The variable, if any, that has shaped the name, with its text. */
  readonly given?: { readonly variable: string; readonly text: string };
  /** The part of `oreg_url` that the image's own name should have replaced, where that is more than the placeholder. */
  readonly replaces?: string;
  /** A cluster does not work without a `core` image, and does without an `optional` one. */
  readonly need: 'core' | 'add-on' | 'optional';
  /** If it is released with OpenShift: the first line from which this installer could take it. */
  readonly since?: string;
  /** Its operator adds the tag. */
  readonly isRepository?: boolean;
  /** Where this run waits for its pods. */
  readonly awaitedAt?: Checkpoint;
  /** The health check looks for it. */
  readonly isChecked: boolean;
}

export type HealthCheck = 'docker_image_availability' | 'package_version';

/** Generic in the host, since a result holds this. */
export interface Artefacts<Host> {
  /** Those of the inventory's variables that name images. */
  readonly variables: () => readonly string[];
  /** In the order of the run, without those whose names are unknown. The first master has the components' too. */
  readonly imagesOn: (host: Host, isFirstMaster: boolean) => readonly NamedImage[];
  /** No name is at fault unless the inventory changes it. */
  readonly areDefaultsSound: boolean;
  /** The checks that the playbook has, whether or not the inventory disables them. */
  readonly healthChecks: readonly HealthCheck[];
  /** Origin's yum repository is that of the installer's line, whatever the inventory asks for. */
  readonly hasFixedRepository: () => boolean;
}
