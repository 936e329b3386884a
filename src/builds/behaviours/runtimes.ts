import { choice, flag, unrecorded } from '../timeline.ts';

/** Which container runtimes an upgrade restarts. A recording holds no services. */
export const RUNTIMES = {
  upgradeRestartsCrio: unrecorded(
    choice(
      {
        never: 'An upgrade does not restart CRI-O.',
        'if-any-text': 'An upgrade restarts CRI-O if `openshift_use_crio` is on or is any text, even `false`.',
        'if-on': 'An upgrade restarts CRI-O only if `openshift_use_crio` is on.',
      },
      {
        '3.10.0-0.27.0': ['never'],
        '3.10.0-0.67.0': ['if-any-text', 'fef435d08'],
        '3.10.27-2': ['if-on', 'd9bf34678'],
        '3.11.0-0.11.0': ['if-on', 'f499e9d94'],
      },
    ),
  ),
  upgradeAlwaysStartsDocker: unrecorded(
    flag(
      {
        true: 'An upgrade starts Docker on every node.',
        false: 'An upgrade leaves Docker alone where `openshift_use_crio_only` is on.',
      },
      { '3.10.0-0.27.0': [true], '3.11.94-1': [false, 'bc8aefdd3'] },
    ),
  ),
};
