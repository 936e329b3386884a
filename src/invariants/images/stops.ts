/** Where a run gives up for want of an image or a package. That is later if its user has disabled a health check. */
import { asText } from '../../ansible/python/text.ts';
import type { HealthCheck, NamedImage } from '../../contract/artefacts.ts';
import type { Checkpoint } from '../../contract/checkpoints.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet, isOn } from '../../contract/settings.ts';
import type { Breach } from '../invariant.ts';

/** A list, or text with commas. Undefined if it cannot be known. */
export function listSetting(host: HostResult, variable: string): string[] | undefined {
  const setting = host.setting(variable);
  if (setting && setting.value === undefined) return undefined;
  return [setting?.value ?? []].flat().flatMap((item) =>
    asText(item)
      .split(',')
      .map((name) => name.trim()),
  );
}

export function runsCheck({ given }: Result, host: HostResult, check: HealthCheck): boolean {
  const disabled = listSetting(host, 'openshift_disable_check') ?? [check];
  return given.artefacts.healthChecks.includes(check) && !disabled.includes(check) && !disabled.includes('*');
}

export function stopForImage(result: Result, host: HostResult, image: NamedImage): Checkpoint | false {
  return image.isChecked && runsCheck(result, host, 'docker_image_availability')
    ? 'health-checks'
    : (image.awaitedAt ?? false);
}

/** The health checks are often turned off on the command line, which neither the inventory nor the log shows. */
export function stopsForImage(result: Result, host: HostResult, image: NamedImage): Pick<Breach, 'stopsAt' | 'alsoAt'> {
  return { stopsAt: stopForImage(result, host, image), alsoAt: image.awaitedAt ? [image.awaitedAt] : [] };
}

const EXCLUDER_SWITCHES = ['docker_excluder', 'excluders'].flatMap((name) => [
  `openshift_enable_${name}`,
  `enable_${name}`,
]);

/** The health check compares only the release. The excluder is the first package that is asked for by version. */
export function stopForPackages(result: Result, host: HostResult, isReleaseAtFault: boolean): Checkpoint {
  if (isReleaseAtFault && runsCheck(result, host, 'package_version')) return 'health-checks';
  const toggle = firstSet(host, ...EXCLUDER_SWITCHES);
  return !toggle || isOn(host, toggle) ? 'excluder' : 'packages';
}
