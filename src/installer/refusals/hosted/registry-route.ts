/** What the registry's route needs of its termination and certificates. */
import { isDict, type Value } from '../../../ansible/python/value.ts';
import { type Condition, equals } from '../conditions.ts';
import type { Row } from '../rows.ts';
import { among, entriesOf, filesOf, MAPPING, required, withKeys } from '../shapes.ts';
import { CERTIFICATE_FILES, certificateFiles } from './router.ts';

const TERMINATION = 'openshift_hosted_registry_routetermination';
const CERTIFICATES = 'openshift_hosted_registry_routecertificates';

/** Python's `in`, which also searches text and lists. */
function mentions(value: Value, key: string): boolean {
  if (isDict(value)) return key in value;
  return (typeof value === 'string' || Array.isArray(value)) && value.includes(key);
}

const hasOwnCertificate: Condition = ({ vars }) => {
  const given = vars.peek(CERTIFICATES) ?? null;
  return mentions(given, 'certfile') && mentions(given, 'keyfile');
};

const CERTIFICATE_COPIES: Row[] = [
  {
    variable: CERTIFICATES,
    shape: {
      wants: `a dictionary whose ${CERTIFICATE_FILES.join(', ')} are paths`,
      fits: (value) => isDict(value) && certificateFiles(value).every((file) => typeof file === 'string'),
    },
  },
  {
    task: 'Retrieve provided certificate files',
    variable: CERTIFICATES,
    shape: filesOf(CERTIFICATES, certificateFiles),
  },
];

export const ROUTE_ROWS: Row[] = [
  {
    file: 'tasks/secure/reencrypt.yml',
    when: equals(TERMINATION, 'reencrypt'),
    rows: [
      {
        task: 'Validate route termination configuration',
        variable: CERTIFICATES,
        shape: required(withKeys(...CERTIFICATE_FILES)),
        remedy: `Give it ${CERTIFICATE_FILES.join(', ')}, or set ${TERMINATION}=passthrough.`,
      },
      { task: 'Configure a reencrypt route for docker-registry', rows: CERTIFICATE_COPIES },
    ],
  },
  {
    file: 'tasks/secure/passthrough.yml',
    when: equals(TERMINATION, 'passthrough', 'passthrough'),
    rows: [
      { task: 'Configure provided certificate file paths', when: hasOwnCertificate, rows: CERTIFICATE_COPIES },
      {
        task: 'Retrieve provided certificate files',
        variable: CERTIFICATES,
        shape: { wants: MAPPING.wants, fits: (value) => entriesOf(value) !== undefined },
      },
      {
        file: 'tasks/secure.yml',
        task: 'Generate self-signed docker-registry certificates',
        variable: CERTIFICATES,
        shape: {
          wants: 'a dictionary with both certfile and keyfile, or neither',
          fits: (value) => mentions(value, 'certfile') === mentions(value, 'keyfile'),
        },
      },
    ],
  },
  {
    file: 'tasks/secure.yml',
    task: 'Generate self-signed docker-registry certificates',
    variable: TERMINATION,
    shape: among('passthrough', 'reencrypt'),
  },
];
