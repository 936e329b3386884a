import { ANSIBLE } from './behaviours/ansible.ts';
import { COMPONENTS } from './behaviours/components.ts';
import { FACTS_MODULE } from './behaviours/facts-module.ts';
import { HOSTED } from './behaviours/hosted.ts';
import { HOSTS } from './behaviours/hosts.ts';
import { IMAGES } from './behaviours/images.ts';
import { INITIALISATION } from './behaviours/initialisation.ts';
import { INSTALL } from './behaviours/install.ts';
import { LATER_RUNS } from './behaviours/later-runs.ts';
import { MASTERS } from './behaviours/masters.ts';
import { PLAYS } from './behaviours/playbooks.ts';
import { PRE_RELEASES } from './behaviours/pre-releases.ts';
import { REFUSALS } from './behaviours/refusals.ts';
import { RUNTIMES } from './behaviours/runtimes.ts';
import { STORED_FACTS } from './behaviours/stored-facts.ts';
import { UPGRADE } from './behaviours/upgrade.ts';
import { COMPONENTS_WITH_SERVICES } from './behaviours/v3.9/components.ts';
import { FACT_STEPS_OF_3_9 } from './behaviours/v3.9/facts.ts';
import { HOSTS_WITH_SERVICES } from './behaviours/v3.9/hosts.ts';
import { LATER_RUNS_OF_3_9 } from './behaviours/v3.9/later-runs.ts';
import { WRITTEN_WITH_SERVICES } from './behaviours/v3.9/written.ts';
import { WRITTEN } from './behaviours/written.ts';
import type { Timeline } from './timeline.ts';

/** Everything that differs between builds, with the upstream commit behind each change. No other code compares builds. */
const BEHAVIOURS = {
  ...PLAYS,
  ...ANSIBLE,
  ...FACTS_MODULE,
  ...STORED_FACTS,
  ...INITIALISATION,
  ...INSTALL,
  ...IMAGES,
  ...UPGRADE,
  ...REFUSALS,
  ...LATER_RUNS,
  ...RUNTIMES,
  ...LATER_RUNS_OF_3_9,
  ...WRITTEN,
  ...WRITTEN_WITH_SERVICES,
  ...COMPONENTS,
  ...COMPONENTS_WITH_SERVICES,
  ...HOSTED,
  ...HOSTS,
  ...HOSTS_WITH_SERVICES,
  ...MASTERS,
  ...PRE_RELEASES,
  ...FACT_STEPS_OF_3_9,
};

export type BehaviourName = keyof typeof BEHAVIOURS;

/** What one build does. */
export type Behaviours = { readonly [Name in BehaviourName]: (typeof BEHAVIOURS)[Name]['initially'] };

export type BehaviourValue = Behaviours[BehaviourName];

export const BEHAVIOUR_NAMES = Object.keys(BEHAVIOURS) as BehaviourName[];

export function timelineOf(name: BehaviourName): Timeline<BehaviourValue> {
  return BEHAVIOURS[name];
}

/** The values that a behaviour has on other builds. */
export function otherValues(name: BehaviourName, value: BehaviourValue): BehaviourValue[] {
  const values = new Set(timelineOf(name).intervals.flatMap((interval) => interval.value ?? []));
  return [...values].filter((other) => other !== value);
}
