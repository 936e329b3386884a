import { choice, flag, unrecorded } from '../timeline.ts';

/** Faults that came and went before 3.10 was released. */
export const PRE_RELEASES = {
  htpasswdKey: choice(
    {
      rejected: 'The installer gives an htpasswd provider a `filename`, and then rejects that key.',
      filename: "An htpasswd provider's file is written under `filename`, which the API does not know.",
      file: "An htpasswd provider's file is written under `file`.",
    },
    {
      '3.10.0-0.27.0': ['rejected'],
      '3.10.0-0.29.0': ['filename', '6982e1ba8'],
      '3.10.0-0.31.0': ['file', '6eb421b33'],
    },
  ),
  redirectorLacksDefault: flag(
    {
      true: "With its dashboard redirector on, the Ansible broker's config reads a variable that has no default.",
      false: "The Ansible broker's config needs no further variable for a dashboard redirector.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.29.0': [true, 'cc01a701e'],
      '3.10.0-0.48.0': [false, '80dfcfe05'],
    },
  ),
  vsphereAccountTasks: choice(
    {
      none: "The cloud provider's role makes no service account for vSphere.",
      imported: "vSphere's tasks, which are included at run time, import those for its service account.",
      included: "vSphere's tasks include those for its service account on the first of `openshift_master_hosts`.",
    },
    {
      '3.10.0-0.27.0': ['none'],
      '3.10.0-0.57.0': ['imported', 'dce540c02'],
      '3.10.0-0.63.0': ['included', 'd9a49a450'],
      '3.10.0-0.65.0': ['none', 'e9a017304'],
    },
  ),
  awaitsOmittedPod: unrecorded(
    flag(
      {
        true: "On a master without etcd, a wait for ready pods includes one named after Ansible's `omit`.",
        false: 'On a master without etcd, a wait for ready pods covers the API and the controllers alone.',
      },
      {
        '3.10.0-0.27.0': [true],
        '3.10.0-0.61.0': [false, '81a197a6e'],
      },
    ),
  ),
};
