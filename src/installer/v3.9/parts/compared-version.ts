/** Several tasks compare openshift_version with a release, and Python cannot compare an empty version. */
import { equals } from '../../refusals/conditions.ts';
import type { Row } from '../../refusals/rows.ts';
import type { Validator } from '../../refusals/validator.ts';
import { problem } from '../../runtime/refusal.ts';

const VERSION = 'openshift_version';

export const versionIsComparable: Validator = (host) => {
  if (host.vars.get(VERSION) !== '') return;
  const { vars } = host.run.groups.firstMaster ?? host;
  const variable = [VERSION, 'openshift_image_tag', 'openshift_release'].find((name) => vars.definition(name));
  const remedy = `Leave ${VERSION} out, and give openshift_image_tag in full, such as v3.9.14.`;
  return problem('template-error', variable, `${VERSION} is empty, so it cannot be compared`, remedy);
};

/** The condition of a task for vSphere compares the version only after the provider has matched. */
export function vsphereTask(task: string): Row {
  return { task, when: equals('openshift_cloudprovider_kind', 'vsphere'), check: versionIsComparable };
}
