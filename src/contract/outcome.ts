/** What users are shown of one host. */
import type { Openshift, Section, Service } from './facts.ts';
import type { Written } from './result.ts';

/** What the run made of one host. */
export interface HostOutcome {
  /** The fact dictionary at the end of the run. */
  openshift: Openshift;
  /** The fact file at the end of the run. */
  localFacts: Section<'localFacts'> | null;
  /** The version variables, the node's name and the etcd URLs, where they are set. */
  vars: Section<'vars'>;
  /** The images that were pulled ahead, sorted. */
  pulls: string[];
  masterConfig?: Section<'masterConfig'>;
  nodeConfig?: Section<'nodeConfig'>;
  /** The images of the static pods. */
  images?: Section<'images'>;
  /** The API pod that the installer waits for. */
  awaitedPod?: string;
}

/** What a whole run writes to one host. */
export type WrittenOutcome = Pick<Written, Service | 'files'>;

export const HOSTNAME_LABEL = 'kubernetes.io/hostname';

export interface RunningImage {
  readonly name: string;
  /** What it really holds; absent if the name does not tell. */
  readonly version?: string;
  /** The host had it already, and it was not pulled again. */
  readonly cached: boolean;
}

/** What a host becomes once the installer is done with it. */
export interface ClusterNode {
  /** The name that its kubelet registers. */
  readonly name: string;
  readonly namedBy: 'hostname' | 'node config' | 'aws' | 'openstack';
  readonly labels: { readonly [HOSTNAME_LABEL]: string };
  /** Absent from 3.11, and where a cloud's id for the instance is not known. */
  readonly externalID?: string;
  /** The version of the OpenShift RPMs. */
  readonly packages?: string;
  readonly controlPlane?: RunningImage;
  readonly etcd?: RunningImage;
  /** The image that the kubelet starts each pod with. Known where the run makes the node groups' config maps. */
  readonly pod?: RunningImage;
}
