/** `check` for each hop of a chain, as one answer. */
import intersection from 'lodash/intersection.js';
import type { Problem, Refusal } from '../contract/refusal.ts';
import type { Finding } from '../invariants/findings.ts';
import { limitsOf, mergedUnchecked } from '../invariants/unchecked.ts';
import type { Inquiry } from '../simulation/inquiry.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { type Hop, hopTitle, type Journey, obstacleOf, VERSION_VARIABLES } from './chain.ts';
import { type CheckOptions, type CheckResult, check } from './check.ts';
import { keepingName } from './keeping-names.ts';
import { inTurn } from './usual-runs.ts';
import { caveatOn, type PlaybookRefusal, type Verdict, verdictOn } from './verdict.ts';

/** Counted from 1. */
type AtHop<Item> = Item & { readonly hop: number };

interface HopSummary extends Pick<CheckResult, 'names'> {
  readonly build: string;
  readonly playbook: string;
  readonly inventory: string;
  readonly outcome: Verdict['outcome'] | 'not-reached';
}

export interface ChainResult extends CheckResult {
  readonly hops: readonly AtHop<HopSummary>[];
  /** It has the hop that is at fault, if one is. */
  readonly verdict: Verdict & { readonly hop?: number };
  readonly refusals: readonly AtHop<PlaybookRefusal>[];
  readonly findings: readonly AtHop<Finding>[];
}

type Report = Omit<CheckResult, 'build' | 'isModelled' | 'playbook' | 'playbooks' | 'verdict'>;

/** No playbook is needed to tell. */
function refusedOutright(problem: Problem | Refusal, { playbook, source: file }: Hop, { result }: Simulation): Report {
  const hosts = result.hosts.map(({ name }) => name);
  const refusals = [{ ...problem, playbook, file, host: hosts[0] as string, hosts }];
  return { hosts: hosts.length, refusals, findings: [], waived: [], unusedWaivers: [], ...limitsOf({ unchecked: [] }) };
}

/** A journey's runs, and that of the last hop if the cluster gets there. */
export function* completed(hops: readonly Hop[], { runs, setup }: Journey): Inquiry<Simulation[]> {
  const { playbook, build } = hops.at(-1) as Hop;
  return [...runs, ...(obstacleOf(hops, runs) ? [] : yield* inTurn([playbook], setup, build))];
}

/** One for each hop that the cluster reaches. */
function* reportsOn(hops: readonly Hop[], runs: readonly Simulation[], options: CheckOptions): Inquiry<Report[]> {
  const reports: Report[] = [];
  for (const [index, run] of runs.entries()) {
    const report = yield* check([run], { ...options, rerun: options.rerun && index === hops.length - 1 });
    const ahead = hops.slice(index).map(({ build }) => build);
    // A borrowed inventory's versions are replaced, and nobody can fix those.
    const isBorrowed = index < hops.length - 1 && !hops[index]?.inventory;
    const isUsers = ({ variable = '' }: Finding): boolean => !(isBorrowed && VERSION_VARIABLES.includes(variable));
    reports.push({
      ...report,
      refusals: report.refusals.map((refusal) => keepingName(refusal, run.result, ahead)),
      findings: report.findings.filter(isUsers).map((finding) => keepingName(finding, run.result, ahead)),
    });
  }
  const obstacle = obstacleOf(hops, runs);
  const skipping = obstacle?.index === runs.length && hops[runs.length];
  if (skipping) reports.push(refusedOutright(obstacle.problem, skipping, runs.at(-1) as Simulation));
  return reports;
}

/** A stop outweighs a flaw of an earlier hop. */
function faultAmong(verdicts: readonly Verdict[]): ChainResult['verdict'] | undefined {
  const labelled = verdicts.map((verdict, index) => ({ ...verdict, hop: index + 1 }));
  const first = (wanted: Verdict['outcome']) => labelled.find(({ outcome }) => outcome === wanted);
  return first('will-stop') ?? first('will-be-broken');
}

export function* checkChain(
  hops: readonly Hop[],
  runs: readonly Simulation[],
  options: CheckOptions,
): Inquiry<ChainResult> {
  const reports = yield* reportsOn(hops, runs, options);
  const labelled = <Item>(pick: (report: Report) => readonly Item[]): AtHop<Item>[] =>
    reports.flatMap((report, index) => pick(report).map((item) => ({ hop: index + 1, ...item })));
  const caveat = runs.map(({ result }) => caveatOn(result)).find(Boolean);
  const titles = hops.map(hopTitle);
  const verdicts = reports.map((report, index) => verdictOn({ ...report, playbooks: [], caveat, hop: titles[index] }));
  const found = {
    refusals: labelled(({ refusals }) => refusals),
    findings: labelled(({ findings }) => findings),
    waived: labelled(({ waived }) => waived),
    ...limitsOf({ unchecked: mergedUnchecked(reports.flatMap(({ unchecked }) => unchecked)) }),
  };
  const [{ build, playbook }, furthest] = [hops.at(-1) as Hop, reports.at(-1) as Report];
  return {
    build: build.tag,
    isModelled: runs.every(({ result }) => result.given.isModelled),
    playbook,
    playbooks: hops.map((hop) => hop.playbook),
    hosts: furthest.hosts,
    hops: hops.map((hop, index) => ({
      hop: index + 1,
      build: hop.build.tag,
      playbook: hop.playbook,
      inventory: hop.source,
      outcome: verdicts[index]?.outcome ?? 'not-reached',
      names: reports[index]?.names,
    })),
    verdict: faultAmong(verdicts) ?? verdictOn({ ...found, playbooks: titles, caveat }),
    failure: found.refusals[0],
    ...found,
    unusedWaivers: intersection(...reports.map(({ unusedWaivers }) => unusedWaivers)),
    rerun: furthest.rerun,
  };
}
