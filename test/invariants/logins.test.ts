import { expect, test } from 'vitest';
import { verdictOf } from '../support/cases.ts';
import { ENTERPRISE } from './examples.ts';

const WARNED = ['warning image-off-mirror login-tested-elsewhere'];
const ORIGIN = ENTERPRISE.slice(1);

test.each([
  ['3.11.146', ENTERPRISE, 'mirror.example.com/ocp/ose-${component}:${version}', WARNED],
  ['3.11.146', ENTERPRISE, 'mirror.example.com/acme-openshift3_ose-${component}:${version}', WARNED],
  ['3.11.146', ENTERPRISE, 'mirror.example.com/openshift3/ose-${component}:${version}', []],
  ['3.11.98', ENTERPRISE, 'mirror.example.com:5000/openshift3/ose-${component}:${version}', []],
  ['3.11.1159', ENTERPRISE, 'mirror.example.com/acme-openshift3_ose-${component}:${version}', []],
  ['3.11.1159', ENTERPRISE, 'mirror.example.com/ocp/ose-${component}:v3.11.200', WARNED],
  ['3.11.1159', ORIGIN, 'mirror.example.com/okd/origin-${component}:${version}', WARNED],
  ['3.11.1159', ORIGIN, 'mirror.example.com/openshift/origin-${component}:${version}', []],
  ['3.11.1159', [], 'mirror.example.com/okd/origin-${component}:${version}', []],
  ['3.10.183', ENTERPRISE, 'mirror.example.com/ocp/ose-${component}:${version}', []],
])('the login test of %s, with %j and %s', (build, vars, url, verdict) => {
  expect(verdictOf({ build, playbook: 'prerequisites', vars: [...vars, `oreg_url=${url}`] })).toEqual(verdict);
});
