import fc from 'fast-check';
import { type Build, eras, findBuild, requireModel } from '../../builds/build.ts';
import { selectBuilds } from '../../builds/range.ts';
import type { Playbook } from '../../contract/setup.ts';
import { hasPlaybook } from '../../installer/playbooks/registry.ts';
import { plainLayer, type Situation, setupOf } from '../../scenario/situation.ts';
import { type Simulation, simulate } from '../../simulation/simulation.ts';
import { combined } from '../../support/combined.ts';
import { details } from './details.ts';
import type { Draft, DraftHost, Feature } from './draft.ts';
import { type Hardware, hardware, nameStyles, type Style, topologies, weighted } from './machines.ts';
import { mistakes } from './mistakes.ts';
import { oddities } from './oddities.ts';
import { fitToServices, serviceFeatures } from './services.ts';
import { cloudProvider, images, masterSettings, names, networks, proxies, versions } from './settings.ts';
import { prepareFor } from './subjects/later-runs.ts';
import { registries, usedHosts } from './used-hosts.ts';

/** A build and the inputs of a run, as plain data in the form of a table's row. */
export interface DrawnCase extends Situation {
  build: string;
}

export interface CaseOptions {
  /** As in tables; by default all. */
  readonly builds?: string;
  /** By default the install and the whole upgrade, where the build has both. */
  readonly playbook?: Playbook;
  /** Whether hosts may have had an earlier install, as they must for an upgrade. By default some have. */
  readonly used?: boolean;
  /** Whether to draw mistakes that some builds refuse. By default a few are. */
  readonly mistakes?: boolean;
}

/** Each distinct set of behaviours is equally likely, however many tags share it. */
export function builds(range = 'all'): fc.Arbitrary<Build> {
  const wanted = new Set(selectBuilds(range).map((build) => requireModel(build, 'no case can be drawn for it')));
  const sets = eras()
    .map((era) => era.filter((build) => wanted.has(build)))
    .filter((era) => era.length > 0);
  return fc
    .noBias(fc.tuple(fc.constantFrom(...sets), fc.nat()))
    .map(([era, index]) => era[index % era.length] as Build);
}

type Kinds = readonly (readonly [weight: number, kind: fc.Arbitrary<Feature>])[];

export function anyOf(kinds: Kinds): fc.Arbitrary<Feature> {
  return fc.oneof(...kinds.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}

export function usualKinds(): Kinds {
  return [
    [4, networks()],
    [3, names()],
    [3, proxies()],
    [3, versions()],
    [2, images()],
    [4, masterSettings()],
    [2, registries()],
  ];
}

function fewSettings(withMistakes: boolean): fc.Arbitrary<Feature[]> {
  return fc.array(anyOf([...usualKinds(), [3, details()], [withMistakes ? 3 : 0, mistakes()]]), { maxLength: 6 });
}

export function draftOf(
  build: Build,
  playbook: Playbook,
  topology: Readonly<Record<string, readonly string[]>>,
  naming: Style,
  { platform, style }: Hardware,
  isEnterprise: boolean,
): Draft {
  const hosts = [...new Set(Object.values(topology).flat())].map((label, position): DraftHost => {
    const slot = { label, position };
    const isMaster = topology.masters?.includes(label) ?? false;
    return {
      label,
      position,
      name: `${label}.example.com`,
      isMaster,
      machine: combined(naming(slot), style(slot)),
      vars: {},
    };
  });
  const vars: Draft['vars'] = { openshift_deployment_type: isEnterprise ? 'openshift-enterprise' : 'origin' };
  if (isEnterprise) Object.assign(vars, { oreg_auth_user: 'reader', oreg_auth_password: 'demo' });
  return { build, playbook, platform, groups: { ...topology }, hosts, vars, extraVars: {}, files: {} };
}

export function finish(draft: Draft): DrawnCase {
  fitToServices(draft);
  const { build, playbook, groups, hosts, vars, extraVars, files, registry } = draft;
  const drawn: DrawnCase = { build: build.tag, playbook, groups: {}, vars, machines: {} };
  for (const group in groups)
    Object.assign(drawn.groups as object, { [group]: groups[group]?.map((label) => `${label}.example.com`) });
  for (const host of hosts) {
    (drawn.machines as Record<string, object>)[host.name] = host.machine;
    if (Object.keys(host.vars).length > 0) drawn.hostVars = { ...drawn.hostVars, [host.name]: host.vars };
  }
  if (Object.keys(extraVars).length > 0) drawn.extraVars = extraVars;
  if (Object.keys(files).length > 0) drawn.files = files;
  if (registry) drawn.registry = registry;
  return drawn;
}

/** `lastly` has what may change the machines as an earlier install has left them. */
function casesWith(
  options: CaseOptions,
  settings: fc.Arbitrary<Feature[]>,
  ofServices: fc.Arbitrary<Feature>,
  lastly: fc.Arbitrary<Feature[]> = fc.constant([]),
): fc.Arbitrary<DrawnCase> {
  const mostly = weighted([2, true], [1, false]);
  const history = weighted([6, 'fresh'], [1, 'rerun'], [3, 'upgrade']);
  return fc
    .tuple(
      builds(options.builds),
      topologies(),
      nameStyles(),
      hardware(),
      fc.boolean(),
      mostly,
      settings,
      history,
      usedHosts(),
      lastly,
      ofServices,
    )
    .map(([build, topology, naming, machines, isEnterprise, isConfigured, chosen, past, use, last, addServices]) => {
      const wanted = options.playbook ?? (past === 'upgrade' && options.used !== false ? 'upgrade' : 'install');
      const playbook = hasPlaybook(wanted, build) ? wanted : 'install';
      const draft = draftOf(build, playbook, topology, naming, machines, isEnterprise);
      if (isConfigured) cloudProvider(draft);
      addServices(draft);
      for (const feature of chosen) feature(draft);
      if (playbook.startsWith('scaleup')) prepareFor(draft);
      else if (playbook.startsWith('upgrade') || (options.used ?? past !== 'fresh')) use(draft);
      for (const feature of last) feature(draft);
      return finish(draft);
    });
}

/** Installs, reruns and upgrades. They know nothing of any bug: no example is planted and no build is favoured. */
export function cases(options: CaseOptions = {}): fc.Arbitrary<DrawnCase> {
  const withMistakes = options.mistakes ?? true;
  return casesWith(options, fewSettings(withMistakes), serviceFeatures(3, withMistakes));
}

/** Cases that set dozens of variables at once, on odder machines, so that one run of a checkout tells much. */
export function crowdedCases(builds: string): fc.Arbitrary<DrawnCase> {
  // Each kind is left out of some cases, since one setting may hide another or clash with it.
  const kinds = [...usualKinds(), [24, details()] as const].map(([weight, kind]) =>
    fc.option(fc.array(kind, { minLength: 1, maxLength: 3 * weight, size: 'max' }), { freq: 4, nil: [] }),
  );
  const settings = fc.tuple(...kinds).map((chosen) => chosen.flat());
  return casesWith({ builds }, settings, serviceFeatures(16, false), fc.array(oddities(), { maxLength: 6 }));
}

/** Cases with one mistake each, since a refusal hides all else. */
export function mistakenCases(builds: string): fc.Arbitrary<DrawnCase> {
  return casesWith(
    { builds },
    fc.tuple(
      anyOf([
        [4, mistakes()],
        [1, details()],
      ]),
    ),
    serviceFeatures(1, true),
    fc.array(oddities(), { maxLength: 1 }),
  );
}

export function simulateDrawn(drawn: DrawnCase): Simulation {
  return simulate(setupOf([plainLayer(drawn)]), findBuild(drawn.build));
}
