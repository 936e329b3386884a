import type { HostResult, Result } from '../../contract/result.ts';
import { hasServices, settingText } from '../../contract/settings.ts';
import { inWords } from '../placement/wording.ts';

/** The installer refuses a tag or a package version that differs from the release, so all that are set move together. */
export function moveToLine(result: Result, host: HostResult, variable: string, line: string): string {
  const values = {
    openshift_release: line,
    openshift_version: line,
    openshift_image_tag: `v${line}`,
    openshift_pkg_version: `-${line}*`,
  };
  if (hasServices(result)) {
    // Those builds refuse a star in the package version, and an origin tag of two numbers.
    const pins = Object.keys(values).filter((name) => name !== 'openshift_release' && host.setting(name));
    return `Set openshift_release="${line}"${pins.length > 0 ? ` and remove ${inWords(pins)}` : ''}`;
  }
  const differs = (name: string, value: string): boolean => !['', value, `v${value}`].includes(settingText(host, name));
  const moved = Object.entries(values).filter(([name, value]) => name === variable || differs(name, value));
  return `Set ${inWords(moved.map(([name, value]) => `${name}="${value}"`))}`;
}
