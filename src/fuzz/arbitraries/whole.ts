import fc from 'fast-check';
import type { Playbook } from '../../contract/setup.ts';
import { hasPlaybook } from '../../installer/playbooks/registry.ts';
import { anyOf, builds, type DrawnCase, draftOf, finish, usualKinds } from './cases.ts';
import { details } from './details.ts';
import { hardware, nameStyles, topologies, weighted } from './machines.ts';
import { mistakes } from './mistakes.ts';
import { serviceFeatures } from './services.ts';
import { cloudProvider } from './settings.ts';
import { prepareFor } from './subjects/later-runs.ts';
import { ofSubjects } from './subjects.ts';

export interface WholeOptions {
  /** As in tables; by default those that Ansible 2.6 runs whole. */
  readonly builds?: string;
  /** By default all. */
  readonly playbook?: Playbook;
  /** The one subject to draw from. */
  readonly subject?: string;
}

function playbooks(): fc.Arbitrary<Playbook> {
  return weighted<Playbook>(
    [11, 'install'],
    [2, 'prerequisites'],
    [2, 'scaleup-node'],
    [1, 'scaleup-master'],
    [1, 'scaleup-etcd'],
    [1, 'upgrade'],
    [1, 'upgrade-control-plane'],
    [1, 'upgrade-nodes'],
  );
}

/** Cases for whole playbooks: a few components and settings, and most often one mistake. */
export function wholeCases({
  builds: range = '>=3.10.0-0.50.0',
  playbook,
  subject,
}: WholeOptions = {}): fc.Arbitrary<DrawnCase> {
  const general = subject === undefined ? 1 : 0;
  const setting = anyOf([
    [6, ofSubjects('settings', subject)],
    [general, anyOf([...usualKinds(), [3, details()]])],
  ]);
  const mistake = anyOf([
    [12, ofSubjects('mistakes', subject)],
    [general, mistakes()],
  ]);
  return fc
    .record({
      build: builds(range),
      wanted: playbook ? fc.constant(playbook) : playbooks(),
      topology: topologies(),
      naming: nameStyles(),
      machines: hardware(),
      isOnCloud: weighted([general, true], [4, false]),
      isEnterprise: fc.boolean(),
      settings: fc.array(setting, { maxLength: 6, size: 'max' }),
      mistake: fc.option(mistake, { freq: 4 }),
      addServices: serviceFeatures(2, general > 0),
    })
    .map(({ build, wanted, topology, naming, machines, isOnCloud, isEnterprise, settings, mistake, addServices }) => {
      const runs = hasPlaybook(wanted, build) ? wanted : 'install';
      const draft = draftOf(build, runs, topology, naming, machines, isEnterprise);
      if (isOnCloud) cloudProvider(draft);
      addServices(draft);
      for (const feature of settings) feature(draft);
      prepareFor(draft);
      mistake?.(draft);
      return finish(draft);
    });
}
