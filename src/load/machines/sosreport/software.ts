/** What a sosreport shows of a host's system, packages and images. */
import groupBy from 'lodash/groupBy.js';
import { dictOf } from '../../../ansible/python/loose-data.ts';
import type { Dict, Value } from '../../../ansible/python/value.ts';
import type { Platform } from '../../../contract/machine.ts';
import { type CachedImage, versionsOfImages } from '../images.ts';
import { platformOf } from '../setup-facts.ts';

/** From `uname -a` and /etc/redhat-release, as Ansible's facts. */
export function systemFacts(uname = '', release = ''): Dict {
  const kernel = /^Linux \S+ (\S+)/.exec(uname)?.[1];
  const [, vendor, version, major] = /^(Red Hat|CentOS).* release ((\d+)[\d.]*)/.exec(release) ?? [];
  return {
    ...(kernel && { ansible_kernel: kernel }),
    ...(vendor && {
      ansible_distribution: vendor.replace(' ', ''),
      ansible_distribution_version: version,
      ansible_distribution_major_version: major,
      ansible_os_family: 'RedHat',
    }),
  } as Dict;
}

export function platformFrom(dmidecode = ''): Platform | undefined {
  const [, section = ''] = /^System Information\n((?:[\t ].*\n?)*)/m.exec(dmidecode) ?? [];
  const field = (name: string): string => new RegExp(`^\\s+${name}: (.*)`, 'm').exec(section)?.[1]?.trim() ?? '';
  return platformOf({
    ansible_system_vendor: field('Manufacturer'),
    ansible_product_name: field('Product Name'),
    ansible_product_version: field('Version'),
    ansible_virtualization_type: field('Manufacturer').toLowerCase(),
    ansible_virtualization_role: 'guest',
  });
}

/** That of the RPM with the `openshift` command, or else the tag that a containerised service runs. */
export function versionFrom(packages = '', services = ''): string | undefined {
  return (/^(?:origin|atomic-openshift)-(\d[\d.]*)-/m.exec(packages) ??
    /^IMAGE_VERSION=v?(\d[\d.]*)/m.exec(services))?.[1];
}

/** `tables` are what `docker images` and `crictl images` print, and `inspected` what `docker inspect` does. */
export function imagesFrom(tables: readonly string[], inspected: readonly Value[]): Record<string, string> | undefined {
  const printed = tables.filter((table) => /^(REPOSITORY|IMAGE) +TAG/m.test(table));
  if (printed.length === 0) return undefined;
  const rows = printed.flatMap((table) => [...table.matchAll(/^([^\s<]+) +([^\s<]+) +([\da-f]{12})/gm)]);
  const configs = new Map(
    inspected.map(dictOf).map(({ Id: id, Config: config }) => [String(id).slice(7, 19), dictOf(config)]),
  );
  const images = Object.entries(groupBy(rows, 3)).map(([id, tags]): CachedImage => {
    const { Labels: labels, Env: environment } = configs.get(id) ?? {};
    const built = /^OS_GIT_VERSION=(.*)/m.exec([environment].flat().join('\n'))?.[1];
    return { names: tags.map(([, name, tag]) => `${name}:${tag}`), version: dictOf(labels).version, built };
  });
  return versionsOfImages(images);
}
