/** Two invariants, so that the add-ons which no build moves do not hide an image that the cluster cannot start without. */
import { faultyPart, isPublic, readImageName } from '../../cluster/image-names.ts';
import { COMPONENT, VERSION } from '../../contract/artefacts.ts';
import type { Result } from '../../contract/result.ts';
import { isOn, settingText } from '../../contract/settings.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Breach, Invariant, Report } from '../invariant.ts';
import { ADDED, BLOCKED, imageTitle, type Judge, type Sighted, verdicts } from './judging.ts';
import { judgeForm } from './malformed-image.ts';
import { listSetting, stopsForImage } from './stops.ts';
import { judgeTag } from './unavailable-version.ts';
import { judgeReach } from './unreachable-image.ts';

/** `oreg_url` without its namespace and name, unless that is no mirror. */
function mirrorOf({ host }: Sighted): string | undefined {
  const name = readImageName(settingText(host, 'oreg_url'));
  if (name.registry === undefined || isPublic(name)) return undefined;
  return [name.registry, ...name.path.split('/').slice(0, -2)].join('/');
}

const WHY = {
  'sub-path-lost': 'This build takes only the host from oreg_url, and drops the path after it.',
  'mirror-not-taken': 'This build takes a registry from oreg_url only if it has a dot, and a namespace follows it.',
  'mirror-ignored': 'This build does not look at oreg_url for it.',
};

const judgeMirror: Judge = (sighted) => {
  const { result, host, image, parts } = sighted;
  const mirror = mirrorOf(sighted);
  if (!mirror || image.from === 'variable' || image.from === 'pattern' || image.name.startsWith(`${mirror}/`))
    return undefined;
  // Docker searches the added registries for a name that has none.
  if (parts.registry === undefined && listSetting(host, ADDED)?.includes(mirror) !== false) return undefined;
  const isOnHost = mirror.startsWith(`${parts.registry}/`);
  const cause = image.from === 'fixed' ? 'mirror-ignored' : isOnHost ? 'sub-path-lost' : 'mirror-not-taken';
  const path = (image.prefix ?? image.name).slice(parts.registry === undefined ? 0 : parts.registry.length + 1);
  return {
    cause,
    message: `${imageTitle(image)} is not under the mirror ${mirror}`,
    why: WHY[cause],
    remedy: `${image.variable}=${mirror}/${path}`,
    variable: 'oreg_url',
    ...(isOnHost ? stopsForImage(result, host, image) : { stopsAt: false }),
  };
};

/** One finding for each component, whose remedy names all its images. */
function reportEach(result: Result, isCore: boolean, report: Report): void {
  if (!result.given.variables.has('oreg_url')) return;
  for (const [hosts, found] of verdicts(result, [judgeForm, judgeTag, judgeReach], judgeMirror)) {
    const own = found.filter(([{ image }]) => (image.need === 'core') === isCore);
    for (const faults of groupBy(own, ([{ image }]) => image.title).values()) {
      const settings = faults.map(([, { remedy }]) => remedy).join(', ');
      const remedy = `Unless the hosts can pull it as it is, copy it to the mirror and set ${settings}.`;
      for (const host of hosts) report(host, { ...(faults[0]?.[1] as Breach), remedy });
    }
  }
}

/** Until 3.9 that was a way to use a mirror. The names now have their registry in them, so Docker searches no other. */
function reportSearchedMirror({ extent, given, groups: { firstMaster: master } }: Result, report: Report): void {
  if (extent !== 'whole' || !given.variables.has(ADDED) || given.variables.has('oreg_url')) return;
  const controlPlane = readImageName(master?.written.images?.controlPlane ?? '');
  if (!master || !isPublic(controlPlane) || listSetting(master, BLOCKED)?.some(Boolean)) return;
  const isOwn = (added: string): boolean => {
    const name = readImageName(`${added}/image`);
    return name.registry !== undefined && !faultyPart(name) && !isPublic(name) && !added.includes('.svc');
  };
  const mirror = listSetting(master, ADDED)?.find(isOwn);
  if (!mirror) return;
  report(master, {
    cause: 'mirror-only-searched',
    message: `${mirror} is an added registry, but the cluster's own images still come from ${controlPlane.registry}`,
    why: 'Docker searches the added registries only for names that have none, and the installer gives each of its images one.',
    remedy: `If it is a mirror of those, set oreg_url=${mirror}/${controlPlane.path.replace('control-plane', COMPONENT)}:${VERSION}.`,
    variable: ADDED,
  });
}

/** The run stops if the mirror lacks the image with which it tests the login. */
function reportLoginTests({ given, hosts }: Result, report: Report): void {
  if (!given.variables.has('oreg_url')) return;
  for (const host of hosts) {
    const [tested] = host.written.logins?.tests ?? [];
    if (!tested || !host.setting('oreg_auth_user') || !isOn(host, 'oreg_test_login', true)) continue;
    const url = settingText(host, 'oreg_url');
    const name = readImageName(url.replaceAll(COMPONENT, 'pod').replaceAll(VERSION, 'latest'));
    // A malformed pattern has a finding of its own.
    if (name.registry === undefined || isPublic(name) || faultyPart(name) || !url.includes(COMPONENT)) continue;
    const stem = url.slice(0, url.indexOf(COMPONENT)).replace(/-$/, '');
    if (tested.startsWith(stem) && !tested.includes(COMPONENT)) continue;
    report(host, {
      cause: 'login-tested-elsewhere',
      message: `the login to ${name.registry} is tested with ${tested}, which is none of the images of oreg_url`,
      why: 'This build cannot make that name from an oreg_url of this form.',
      remedy: 'Unless the mirror has that image too, set oreg_test_login=false.',
      variable: 'oreg_url',
      symptom: 'The task that creates the credentials for oreg_url fails, as skopeo finds no such image.',
    });
  }
}

export const imageOffMirror = {
  id: 'image-off-mirror',
  severity: 'warning',
  claim: 'If the inventory names a mirror, the images of OpenShift, etcd and GlusterFS come from that mirror.',
  symptom:
    'On hosts that reach only the mirror, the health check misses the image, or the run waits in vain for its pods.',
  check: (result, _cluster, report) => {
    reportEach(result, true, report);
    reportSearchedMirror(result, report);
    reportLoginTests(result, report);
  },
} as const satisfies Invariant;

export const addOnOffMirror = {
  id: 'add-on-off-mirror',
  severity: 'warning',
  claim: "Where oreg_url names a mirror, the add-ons' images come from it too.",
  symptom: 'On hosts that reach only the mirror, its pods stay in ImagePullBackOff.',
  check: (result, _cluster, report) => reportEach(result, false, report),
} as const satisfies Invariant;
