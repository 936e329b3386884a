import fc from 'fast-check';
import type { Playbook } from '../../contract/setup.ts';
import { hasPlaybook } from '../../installer/playbooks/registry.ts';
import { builds, type DrawnCase, draftOf, finish } from './cases.ts';
import { type Feature, features, type Subject } from './draft.ts';
import { addressOf, weighted } from './machines.ts';
import { COMPONENTS_DRAWS } from './subjects/components.ts';
import { HOSTED_DRAWS } from './subjects/hosted.ts';
import { HOSTS_DRAWS } from './subjects/hosts.ts';
import { LATER_RUNS_DRAWS } from './subjects/later-runs.ts';
import { MASTERS_DRAWS } from './subjects/masters.ts';
import { TEMPLATES_DRAWS } from './subjects/templates.ts';
import { WRITTEN_DRAWS } from './subjects/written.ts';

const SUBJECTS: Readonly<Record<string, Subject>> = {
  masters: MASTERS_DRAWS,
  hosts: HOSTS_DRAWS,
  hosted: HOSTED_DRAWS,
  components: COMPONENTS_DRAWS,
  written: WRITTEN_DRAWS,
  'later-runs': LATER_RUNS_DRAWS,
  templates: TEMPLATES_DRAWS,
};

export interface WholeOptions {
  readonly builds?: string;
  readonly playbook?: Playbook;
  /** The one subject to draw from. */
  readonly subject?: string;
}

function among(topics: Feature[][]): fc.Arbitrary<Feature> {
  return topics.length > 0 ? features(...topics) : fc.constant(() => {});
}

/** Cases for whole playbooks: a few components and settings, and often one mistake. */
export function wholeCases({
  builds: range = '>=3.10.0-0.50.0',
  playbook,
  subject,
}: WholeOptions = {}): fc.Arbitrary<DrawnCase> {
  const subjects = Object.entries(SUBJECTS).flatMap(([name, draws]) =>
    subject === undefined || subject === name ? draws : [],
  );
  const master = ['master'];
  return fc
    .tuple(
      builds(range),
      playbook ? fc.constant(playbook) : weighted<Playbook>([5, 'install'], [1, 'prerequisites']),
      fc.boolean(),
      fc.array(among(subjects.flatMap(({ settings }) => settings)), { maxLength: 5, size: 'max' }),
      fc.option(among(subjects.flatMap(({ mistakes }) => mistakes)), { freq: 3 }),
    )
    .map(([build, wanted, isEnterprise, settings, mistake]) => {
      const draft = draftOf(
        build,
        hasPlaybook(wanted, build) ? wanted : 'install',
        { masters: master, etcd: master, nodes: master },
        ({ label }) => ({ hostname: `${label}.example.com`, fqdn: `${label}.example.com` }),
        { platform: 'none', style: (slot) => ({ ip: addressOf(slot) }) },
        isEnterprise,
      );
      for (const feature of settings) feature(draft);
      mistake?.(draft);
      return finish(draft);
    });
}
