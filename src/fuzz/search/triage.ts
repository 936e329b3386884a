/** The first and cheap look at a lead: where on its line does it end? */
import omit from 'lodash/omit.js';
import { findBuild } from '../../builds/build.ts';
import { lastOfLine, leadsBeforeCheck } from './checks.ts';
import { landmarksBefore } from './fixes.ts';
import type { Bench } from './probe.ts';
import { canBeStated } from './rows.ts';
import { causeOf, isSought, type Sign, sightingsAt } from './signs.ts';
import { type Lead, laterFix } from './tasks.ts';
import { lastStepOf } from './trial.ts';

/** A finding that lasts would hide the end of another with the same cause, so the sign is narrowed to one that ends. */
function narrowed({ sign, drawn }: Lead, bench: Bench): Sign {
  const { messages } = sign;
  if (!messages) return sign;
  const trial = bench.trial(drawn, lastOfLine(findBuild(drawn.build)));
  const lasting = sightingsAt(trial, lastStepOf(drawn), bench.rules, sign)
    .filter((sighting) => causeOf(sighting.sign) === causeOf(sign))
    .map(({ message }) => message);
  const ended = messages.find((message) => !lasting.includes(message));
  // A message that is new there may be an old one with another version in it.
  const isFewer = lasting.length > 0 && lasting.every((message) => messages.includes(message));
  return ended && isFewer ? { ...sign, messages: [ended] } : omit(sign, 'messages');
}

/** Another bug may stop the run first where the lead was found, and be gone by the last build before its fix. */
function inPlainView(lead: Lead, bench: Bench): Lead {
  const { sign, drawn, fix } = lead;
  if (sign.kind !== 'stop' || !fix || drawn.steps) return lead;
  const probe = bench.probe(drawn, sign);
  const last = landmarksBefore(findBuild(fix), bench.rules.builds).at(-1);
  if (!last || canBeStated(probe(findBuild(drawn.build))) || !canBeStated(probe(last))) return lead;
  return { ...lead, drawn: { ...drawn, build: last.tag } };
}

export function triaged(lead: Lead, bench: Bench): Lead[] {
  if (lead.sign.check) return leadsBeforeCheck(lead, bench).filter(({ sign }) => isSought(sign, bench.rules));
  const own = { ...lead, sign: narrowed(lead, bench) };
  return [inPlainView({ ...own, fix: laterFix(own, bench) }, bench)];
}
