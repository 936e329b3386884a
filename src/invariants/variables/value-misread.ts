import type { Result } from '../../contract/result.ts';
import type { Invariant, Report } from '../invariant.ts';
import { holderOf } from './holders.ts';

const MEANT_AS_FALSE = /^(false|no|off)$/i;

function checkComments(result: Result, report: Report): void {
  const { review } = result.given;
  for (const { kind, key, file, line } of review.slips()) {
    const host = kind === 'comment-in-value' && review.reads(key) && holderOf(result, key);
    if (!host) continue;
    report(host, {
      cause: 'comment-in-value',
      message: `the comment on this line is part of the value of ${key}`,
      why: 'In a section of variables, plain text runs to the end of its line. So even `true # yes` is not true.',
      remedy: 'Put the comment on a line of its own. If the # belongs to the value, put the value in quotes.',
      variable: key,
      location: { file, line },
    });
  }
}

function checkSwitches({ given, hosts }: Result, report: Report): void {
  for (const { variable, effect, matters } of given.review.bareSwitches()) {
    for (const host of hosts) {
      const setting = host.setting(variable);
      if (typeof setting?.value !== 'string' || !MEANT_AS_FALSE.test(setting.value) || matters?.(host) === false)
        continue;
      report(host, {
        cause: 'text-is-true',
        message: `${variable}=${setting.value} is text, which counts as true, so the run ${effect}`,
        why: 'This build tests the variable without the bool filter.',
        remedy: 'Remove it, or write False with a capital F and no quotes.',
        variable,
      });
    }
  }
}

export const valueMisread = {
  id: 'value-misread',
  severity: 'warning',
  evenIfRefused: true,
  claim: 'A value means to the installer what it seems to say.',
  symptom: 'The run goes on with another value than was meant.',
  check: (result, _cluster, report) => {
    if (result.extent !== 'whole') return;
    checkComments(result, report);
    checkSwitches(result, report);
  },
} as const satisfies Invariant;
