import { compareVersions, versionParts } from '../../../ansible/python/loose-version.ts';
import { around } from '../../../ansible/python/strings.ts';
import { str } from '../../../ansible/python/text.ts';
import { memoLast } from '../../../support/memo.ts';
import { type Common, commonOver } from '../../facts/common.ts';
import type { Context } from '../../facts/context.ts';
import { text } from '../../facts/crash.ts';

const DEFAULTS = { deployment_type: 'origin', deployment_subtype: 'basic' };

/** Each has a fact that says whether the host has reached it. */
const LINES = ['3.6', '3.7', '3.8', '3.9', '3.10'].map((line) => ({
  line,
  fact: `version_gte_${line.replace('.', '_')}`,
}));

const linesReached = memoLast((version: string) => LINES.filter(({ line }) => compareVersions(version, line) >= 0));

/** A stored version wins over what the binary prints. */
function deriveVersion(common: Common, { installed, does, note }: Context): void {
  const rule = 'installed-version';
  const found = common.version === undefined ? installed && around(installed, '-')[0] : str(common.version);
  const [version] = around(found ?? '', '+');
  const isKnown = version !== '' && version !== 'latest';
  if (isKnown) {
    common.version = version;
    common.short_version = versionParts(version).slice(0, 2).join('.');
    note?.('common.version', { rule, why: 'what `openshift version` prints' });
    note?.('common.short_version', { rule, why: 'the version, cut to x.y', inputs: ['common.version'] });
  }
  const taken = isKnown ? version : does.assumesNewestVersion ? '3.9' : '3.7';
  common.examples_content_version = 'v1.5';
  for (const { fact } of LINES) common[fact] = false;
  for (const { line, fact } of linesReached(taken)) {
    common[fact] = true;
    common.examples_content_version = `v${line}`;
  }
  if (!note) return;
  const reason = isKnown
    ? { why: 'by the installed version', inputs: ['common.version'] }
    : { why: `as a host without OpenShift counts as ${taken}`, behaviour: 'assumesNewestVersion' as const };
  for (const fact of ['examples_content_version', ...LINES.map(({ fact }) => fact)])
    note(`common.${fact}`, { rule, ...reason });
}

export function deriveCommon(context: Context): Common {
  const common = commonOver(DEFAULTS, context);
  // The module makes the path of the cloud's config on every host.
  text(common.config_base, 'common.config_base');
  deriveVersion(common, context);
  return common;
}
