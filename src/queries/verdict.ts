/** What a check comes to, in one sentence that can be passed on. */

import { CHECKPOINT_ORDER, CHECKPOINTS } from '../contract/checkpoints.ts';
import type { Refusal } from '../contract/refusal.ts';
import type { Result } from '../contract/result.ts';
import type { Finding } from '../invariants/findings.ts';
import { inWords } from '../invariants/placement/wording.ts';
import type { Unchecked } from '../invariants/unchecked.ts';

export interface Verdict {
  readonly outcome: 'will-stop' | 'will-be-broken' | 'nothing-found' | 'unexplained';
  readonly says: string;
}

/** A refusal, and the playbook that makes it. */
export interface PlaybookRefusal extends Refusal {
  readonly playbook: string;
}

interface Evidence {
  /** What to add for a build that is not modelled. */
  readonly caveat?: string | undefined;
  readonly playbooks: readonly string[];
  /** The hop of a chain that it is about. */
  readonly hop?: string;
  readonly refusals: readonly PlaybookRefusal[];
  readonly findings: readonly Finding[];
  readonly waived: readonly Finding[];
  readonly unchecked: readonly Unchecked[];
}

/** A task without a name goes by its action, which tells nobody anything. */
function placeOf({ playbook, at, task }: PlaybookRefusal): string {
  const file = at ? `${at} (${playbook})` : playbook;
  return task?.includes(' ') ? `"${task}" in ${file}` : file;
}

/** A checkout's own message may have many lines, and ends as it pleases. */
export function clause({ message }: Refusal | Finding): string {
  return message.replace(/\s+/g, ' ').replace(/[.;]$/, '');
}

const ABOUT_INSTALLATION: readonly unknown[] = ['not-installed', 'upgrade-version'];

/** What a bad outcome may rest on, for a reader who sees nothing but the verdict. */
function provisoOf({ id, names }: Unchecked, refusal: PlaybookRefusal | undefined): string[] {
  if (id === 'environment') return [`that the environment lacks ${names.join(', ')}`];
  if (id === 'metadata') return ["that the cloud's metadata is out of reach"];
  const restsOnFreshHost = id === 'machine' && ABOUT_INSTALLATION.includes(refusal?.reason) && !refusal?.variable;
  return restsOnFreshHost ? ['that hosts for which no machine is given are fresh'] : [];
}

/** The error on which the run would give up first. */
function firstFatal(errors: readonly Finding[]): { readonly finding: Finding; readonly place: string } | undefined {
  for (const checkpoint of CHECKPOINT_ORDER) {
    const finding = errors.find(({ stopsAt }) => stopsAt === checkpoint);
    if (finding) return { finding, place: CHECKPOINTS[checkpoint].title };
  }
  return undefined;
}

function badOutcome({ refusals: [refusal], findings, hop }: Evidence): Verdict | undefined {
  const where = hop ? ` in ${hop}` : '';
  const errors = findings.filter(({ severity }) => severity === 'error');
  const fatal = firstFatal(errors);
  if (refusal) {
    const also = fatal ? ` It would also stop at ${fatal.place} (${fatal.finding.id}).` : '';
    return {
      outcome: 'will-stop',
      says: `Will stop${where}${hop && !refusal.at ? '' : ` at ${placeOf(refusal)}`}: ${clause(refusal)}.${also}`,
    };
  }
  if (fatal) return { outcome: 'will-stop', says: `Will stop${where} at ${fatal.place}: ${clause(fatal.finding)}.` };
  const [first] = errors;
  return (
    first && {
      outcome: 'will-be-broken',
      says: `Will ${first.mayStop ? 'stop or' : 'finish but'} be broken${where}: ${clause(first)}.`,
    }
  );
}

function idsOf(kind: string, findings: readonly Finding[]): string[] {
  return findings.length > 0 ? [`${kind} (${[...new Set(findings.map(({ id }) => id))].join(', ')})`] : [];
}

function plainVerdict(evidence: Evidence): Verdict {
  const { playbooks, refusals, findings, waived, unchecked } = evidence;
  const bad = badOutcome(evidence);
  if (bad) {
    const provisos = unchecked.flatMap((entry) => provisoOf(entry, refusals[0]));
    return provisos.length > 0 ? { ...bad, says: `${bad.says} This assumes ${provisos.join(', and ')}.` } : bad;
  }
  const but = [...idsOf('warnings', findings), ...idsOf('what is waived', waived)].join(' and ');
  const found = `Nothing found in ${inWords(playbooks)}${but && ` but ${but}`}`;
  return {
    outcome: 'nothing-found',
    says: `${found}. Not checked: ${unchecked.map(({ about }) => about).join('; ')}.`,
  };
}

export function caveatOn({ given, release, isOutline }: Result): string | undefined {
  if (given.isModelled) return undefined;
  const checked = 'the invariants that need no model were checked: networks, ports, names and variables';
  return `Build ${release.tag} is not modelled, so ${isOutline ? '' : "besides its own playbooks' checks "}only ${checked}.`;
}

export function verdictOn(evidence: Evidence): Verdict {
  const verdict = plainVerdict(evidence);
  return evidence.caveat ? { ...verdict, says: `${verdict.says} ${evidence.caveat}` } : verdict;
}
