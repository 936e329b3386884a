import type { HostResult } from '../../contract/result.ts';
import { settingText } from '../../contract/settings.ts';
import { inWords } from '../placement/wording.ts';

/** The installer refuses a tag or a package version that differs from the release, so all that are set move together. */
export function moveToLine(host: HostResult, variable: string, line: string): string {
  const values = {
    openshift_release: line,
    openshift_version: line,
    openshift_image_tag: `v${line}`,
    openshift_pkg_version: `-${line}*`,
  };
  const differs = (name: string, value: string): boolean => !['', value, `v${value}`].includes(settingText(host, name));
  const moved = Object.entries(values).filter(([name, value]) => name === variable || differs(name, value));
  return `Set ${inWords(moved.map(([name, value]) => `${name}="${value}"`))}`;
}
