import { type Feature, features, type Subject } from './draft.ts';
import { COMPONENTS_DRAWS } from './subjects/components.ts';
import { CONFIGS_DRAWS } from './subjects/configs.ts';
import { HOSTED_DRAWS } from './subjects/hosted.ts';
import { HOSTS_DRAWS } from './subjects/hosts.ts';
import { IMAGES_DRAWS } from './subjects/images.ts';
import { LATER_RUNS_DRAWS } from './subjects/later-runs.ts';
import { MASTERS_DRAWS } from './subjects/masters.ts';
import { NAMES_DRAWS } from './subjects/names.ts';
import { NEEDS_DRAWS } from './subjects/needs.ts';
import { PLACEMENT_DRAWS } from './subjects/placement.ts';
import { TEMPLATES_DRAWS } from './subjects/templates.ts';
import { VARIABLES_DRAWS } from './subjects/variables.ts';
import { WRITTEN_DRAWS } from './subjects/written.ts';

const SUBJECTS: Readonly<Record<string, Subject>> = {
  masters: MASTERS_DRAWS,
  hosts: HOSTS_DRAWS,
  hosted: HOSTED_DRAWS,
  components: COMPONENTS_DRAWS,
  placement: PLACEMENT_DRAWS,
  written: WRITTEN_DRAWS,
  'later-runs': LATER_RUNS_DRAWS,
  names: NAMES_DRAWS,
  templates: TEMPLATES_DRAWS,
  images: IMAGES_DRAWS,
  variables: VARIABLES_DRAWS,
  configs: CONFIGS_DRAWS,
  needs: NEEDS_DRAWS,
};

/** Each subject is equally likely, however many topics it has. */
export function ofSubjects(kind: keyof Subject): Feature {
  const chosen = Object.values(SUBJECTS).filter((draws) => draws[kind].length > 0);
  return features(chosen.map((draws) => features(...draws[kind])));
}
