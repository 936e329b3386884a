/** The engine that models the installer. It is pure and synchronous. */

import once from 'lodash/once.js';
import { Variables } from '../../ansible/inventory/variables.ts';
import { type Build, isModelled } from '../../builds/build.ts';
import type { Engine } from '../../contract/engine.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import type { Setup } from '../../contract/setup.ts';
import { runPlaybook } from '../../installer/playbooks/registry.ts';
import type { Host } from '../../installer/runtime/host.ts';
import type { Run } from '../../installer/runtime/run.ts';
import type { Trace } from '../../installer/runtime/trace.ts';
import { givenOf } from '../given.ts';
import { outlined } from '../outline/outline.ts';
import { ModelledHost } from './modelled-host.ts';

function resultOf(run: Run): Result {
  const { setup, build, groups, unknown } = run;
  const variables = once(() => new Variables(setup.inventory, run.context));
  const results = new Map(groups.all.map((host) => [host, new ModelledHost(host, variables)]));
  const among = (hosts: readonly Host[]): HostResult[] => hosts.map((host) => results.get(host) as HostResult);
  return Object.freeze({
    release: { tag: build.tag, line: build.line, version: build.version },
    extent: setup.only ?? 'whole',
    given: givenOf(setup, build),
    hosts: [...results.values()],
    groups: {
      masters: among(groups.masters),
      nodes: among(groups.nodes),
      etcd: among(groups.etcd),
      firstMaster: groups.firstMaster && results.get(groups.firstMaster),
    },
    refusals: run.refusals.list(),
    hasCluster: run.areFactsSound || run.refusals.isEmpty,
    unknown: {
      environment: [...unknown.environment],
      values: [...unknown.values],
      files: [...unknown.files],
      takenForUnset: [...unknown.takenForUnset],
      versions: [...unknown.versions],
    },
  });
}

export const model = {
  /** `trace` is filled with what happens to the hosts that it watches. */
  run(setup: Setup, build: Build, trace?: Trace): Result {
    const result = resultOf(runPlaybook(setup, build, trace));
    return isModelled(build) ? result : outlined(result, build);
  },
} satisfies Engine<Build>;
