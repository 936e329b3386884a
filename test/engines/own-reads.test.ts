import { expect, test } from 'vitest';
import { withOwnReads } from '../../src/engines/checkout/own-reads.ts';
import { workspace } from '../support/cli.ts';
import { resultOf } from '../support/results.ts';

test("what a checkout's own files read is not unread", () => {
  const { cwd } = workspace({
    'playbooks/site.yml': '- debug:\n  when:\n  - openshift_site_rack > 1\n# {{ openshift_site_row }}\n',
    'roles/site/templates/motd.j2': '{{ openshift_site_owner }}',
    'roles/site/defaults/main.yml': 'openshift_site_row: 1',
  });
  const { given } = resultOf({ vars: ['rack', 'row', 'owner'].map((name) => `openshift_site_${name}=2`) });
  const review = withOwnReads(given.review, { root: cwd, build: '3.11.146-1' });
  expect(review.unread().map(({ name }) => name)).toEqual(['openshift_site_row']);
});
