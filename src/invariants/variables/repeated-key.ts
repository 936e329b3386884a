import type { Invariant } from '../invariant.ts';
import { holderOf } from './holders.ts';

export const repeatedKey = {
  id: 'repeated-key',
  severity: 'warning',
  evenIfRefused: true,
  claim: 'No file gives one group, host or mapping the same key twice, with different values.',
  symptom: 'The run goes on as if the earlier line were not there.',
  check: (result, _cluster, report) => {
    if (result.extent !== 'whole') return;
    for (const slip of result.given.review.slips()) {
      if (slip.kind !== 'repeated-key') continue;
      const { key, file, line, earlierLine } = slip;
      const holder = holderOf(result, key);
      const host = holder ?? result.hosts[0];
      const lines = line === earlierLine ? `twice on line ${line}` : `on line ${earlierLine} and again on line ${line}`;
      if (host)
        report(host, {
          cause: 'last-one-wins',
          message: `${key} is set ${lines}, to different values`,
          why: 'Ansible keeps the later value.',
          remedy: 'Remove the one that you do not mean.',
          variable: holder && key,
          location: { file, line },
        });
    }
  },
} as const satisfies Invariant;
