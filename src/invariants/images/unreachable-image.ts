import { isDict, own } from '../../ansible/python/value.ts';
import { GUARDED_REGISTRY, isRedHats, readImageName } from '../../cluster/image-names.ts';
import type { HostResult } from '../../contract/result.ts';
import { isEnterpriseHost, isOn, settingText } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';
import {
  ADDED,
  BLOCKED,
  imageTitle,
  type Judge,
  LOGINS,
  missing,
  namesOwnImages,
  reportFirst,
  type Sighted,
} from './judging.ts';
import { judgeForm } from './malformed-image.ts';
import { listSetting } from './stops.ts';
import { judgeTag } from './unavailable-version.ts';

const [USER, PASSWORD] = ['oreg_auth_user', 'oreg_auth_password'];

/** Red Hat's Docker takes `public` for docker.io, and `all` for every registry that is not added. */
function isBlocked({ host, parts }: Sighted): boolean {
  const { registry } = parts;
  const blocked = listSetting(host, BLOCKED) ?? [];
  if (registry === undefined || isOn(host, 'openshift_use_crio')) return false;
  if (blocked.includes(registry) || (registry === 'docker.io' && blocked.includes('public'))) return true;
  // The installer may add the enterprise registry by itself.
  const mayBeAdded =
    (isEnterpriseHost(host) && isRedHats(parts)) || settingText(host, 'openshift_docker_ent_reg') === registry;
  return blocked.includes('all') && !mayBeAdded && listSetting(host, ADDED)?.includes(registry) === false;
}

function blocking(sighted: Sighted): Breach | undefined {
  if (!isBlocked(sighted)) return undefined;
  const { image, host, parts } = sighted;
  const allow = listSetting(host, BLOCKED)?.includes('all')
    ? `Add ${parts.registry} to ${ADDED}`
    : `Take ${parts.registry} out of ${BLOCKED}`;
  return {
    cause: 'blocked-registry',
    message: `${imageTitle(image)} is on a registry that the hosts block`,
    why: `Docker pulls nothing from what ${BLOCKED} names, and the installer does not compare the two.`,
    remedy: `${allow}, or set ${image.from === 'pattern' ? 'oreg_url' : image.variable} to a name on your mirror.`,
    variable: BLOCKED,
    // The health check does not ask Docker.
    ...missing({ ...sighted, image: { ...image, isChecked: false } }),
  };
}

/** `oreg_auth_user` logs in to the registry of `oreg_url`, and to no other. What cannot be known may hold a login. */
function logsIn(host: HostResult): boolean {
  const url = settingText(host, 'oreg_url');
  if (host.setting(USER) && (!url || readImageName(url).registry === GUARDED_REGISTRY)) return true;
  const others = host.setting(LOGINS);
  if (!others) return false;
  return !Array.isArray(others.value) || others.value.some((login) => isDict(login) && login.host === GUARDED_REGISTRY);
}

function lackingLogin(sighted: Sighted): Breach | undefined {
  const { image, host, parts } = sighted;
  if (parts.registry !== GUARDED_REGISTRY || logsIn(host)) return undefined;
  const isOfPattern = image.from === 'pattern' || !host.setting('oreg_url');
  return {
    cause: 'no-login',
    message: `${imageTitle(image)} needs a login that the hosts are not given`,
    why: isOfPattern
      ? `The installer logs in only where ${USER} is set.`
      : `${USER} is for the registry of oreg_url alone.`,
    remedy: isOfPattern
      ? `Set ${USER} and ${PASSWORD}.`
      : `Set ${image.variable} to a name on the registry of oreg_url.`,
    variable: isOfPattern ? USER : image.variable,
    ...missing(sighted),
    // Whoever names one image there may well have seen to it.
    assuming: image.from === 'variable' && 'nobody has logged in on the hosts',
  };
}

export const judgeReach: Judge = (sighted) => {
  const { result, host, image } = sighted;
  if (own(host.machine.images ?? {}, image.name) !== undefined) return undefined;
  const fault = blocking(sighted) ?? lackingLogin(sighted);
  if (!fault || !result.given.expectsInstalled(host.name)) return fault;
  return { ...fault, assuming: 'the installed hosts are set up as the inventory says' };
};

export const unreachableImage = {
  id: 'unreachable-image',
  severity: 'error',
  claim: 'The hosts may pull each image: its registry is not blocked, and they log in to registry.redhat.io.',
  symptom: 'Its pods stay in ImagePullBackOff.',
  check: (result, _cluster, report) => {
    const { given, refusals } = result;
    const { variables } = given;
    if (refusals.some(({ reason }) => reason === 'registry-credentials')) return;
    const mayLackLogin = !variables.has(USER) && (variables.has(PASSWORD) || variables.has('skip_sanity_checks'));
    if (mayLackLogin || variables.has(BLOCKED) || namesOwnImages(result))
      reportFirst(result, [judgeForm, judgeTag], judgeReach, report);
  },
} as const satisfies Invariant;
