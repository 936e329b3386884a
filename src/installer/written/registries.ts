/** What the container runtime is told of registries: which it must not use, and how its logins are tested. */
import uniq from 'lodash/uniq.js';
import { asText } from '../../ansible/python/text.ts';
import { isDict } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { COMPONENT, VERSION } from '../../contract/artefacts.ts';
import type { Host } from '../runtime/host.ts';
import { those } from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { defaultImage, isEnterprise } from '../tasks/images.ts';
import { type Reading, walked } from './reading.ts';
import { type Recipe, toEach, writing } from './writing.ts';

const POD = 'openshift3/ose-pod';

/** Without its registry. `pattern` is as `oreg_url`. */
function testImage(read: Reading, pattern: string): string {
  if (!isEnterprise(read.host)) return 'openshift/origin';
  const rule = read.host.does.loginTestImage;
  if (rule === 'base') return 'openshift3/ose';
  if (rule === 'pod') return POD;
  const tag = read.text('openshift_image_tag');
  if (rule === 'tagged-pod') return `${POD}:${tag}`;
  return pattern.slice(pattern.indexOf('/') + 1).replaceAll(`ose-${COMPONENT}:${VERSION}`, () => `ose-pod:${tag}`);
}

function loginTests(read: Reading): string[] {
  const { does } = read.host;
  const rule = does.loginTestImage;
  const usual = defaultImage(does, isEnterprise(read.host), COMPONENT, VERSION);
  const pattern = (): string => read.text('oreg_url') ?? usual;
  const tests: string[] = [];
  if (read.host.vars.has('oreg_auth_user') && toBool(read.variable('oreg_test_login') ?? true)) {
    const registry = (rule === 'of-each' ? undefined : read.text('oreg_host')) ?? pattern().split('/')[0];
    tests.push(`${registry}/${testImage(read, pattern())}`);
  }
  const others = walked(rendered(read.variable('openshift_additional_registry_credentials'))).filter(isDict);
  for (const { host, test_image, test_login = true } of others) {
    if (!toBool(test_login)) continue;
    const image = test_image ?? (rule === 'base' ? POD : testImage(read, rule === 'of-each' ? usual : pattern()));
    tests.push(`${asText(host)}/${asText(image)}`);
  }
  return uniq(tests);
}

const TESTS: Recipe = {
  why: "the registry of oreg_url and each additional one, with the build's image for testing a login",
  behaviour: 'loginTestImage',
  make: (read) => {
    const tests = read.host.does.loginTestImage === 'untold' ? [] : loginTests(read);
    return tests.length > 0 ? tests : undefined;
  },
};

export function writeLogins(select: Hosts): Step {
  const place = { at: 'roles/container_runtime/tasks/registry_auth.yml', task: 'Create credentials for oreg_url' };
  return writing('write registry logins', place, select, toEach('logins', { tests: TESTS }));
}

const BLOCKED: Recipe = {
  why: 'openshift_docker_blocked_registries, as a list',
  make: (read) => {
    const given = rendered(read.variable('openshift_docker_blocked_registries') ?? []);
    if (typeof given === 'string') return given === '' ? [] : given.split(',');
    return Array.isArray(given) ? given : undefined;
  },
};

export function writeRegistries(select: Hosts): Step {
  const place = { at: 'roles/container_runtime/tasks/update_registries.yml', task: 'Update registries.conf' };
  return writing('write registries.conf', place, select, toEach('registries', { blocked: BLOCKED }));
}

function getsRegistriesFile({ does, vars }: Host): boolean {
  if (!does.registriesFileIsToml) return false;
  if (vars.flag('openshift_use_crio')) return true;
  const isAsked = does.searchesRegistries === 'written' || vars.flag('openshift_docker_use_etc_containers');
  return isAsked && !vars.flag('openshift_use_crio_only');
}

/** As the prerequisites set a container runtime up. */
export function writeRegistrySettings(select: Hosts): Steps {
  return [writeRegistries(those(select, getsRegistriesFile)), writeLogins(select)];
}
