import { proxyAuthority } from '../../cluster/outside-servers.ts';
import type { Checkpoint } from '../../contract/checkpoints.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { hasServices, isInDocker, isInPlay, settingText } from '../../contract/settings.ts';
import { memoLast } from '../../support/memo.ts';
import { runsCheck } from '../images/stops.ts';
import type { Invariant } from '../invariant.ts';

const VARIABLES = ['', 'builddefaults_', 'builddefaults_git_'].flatMap((scope) =>
  ['http', 'https'].map((scheme) => `openshift_${scope}${scheme}_proxy`),
);

const PROXY_URL = /^(?:https?|socks5h?):\/\/(?:[^\s/?#]*@)?(?:[\w.-]+|\[[\da-f:]+\])(?::(\d{0,5}))?(?:\/[^\s@]*)?$/i;

const isProxyUrl = memoLast((text: string): boolean => {
  const match = PROXY_URL.exec(text);
  return match !== null && Number(match[1] ?? 0) <= 65535;
});

const NOT_A_URL = {
  cause: 'not-a-url',
  why: 'The installer hands it on to the container runtime and the services unchecked.',
  remedy: 'Write it as http://HOST:PORT, with any special character in a password percent-encoded.',
};

const NO_SCHEME = {
  cause: 'no-scheme',
  severity: 'warning',
  why: "OpenShift's own services take it for http://, but builds inherit it too, and not every tool in them does.",
  remedy: 'Put http:// before it.',
} as const;

const TWO_SCHEMES = {
  cause: 'two-schemes',
  severity: 'warning',
  message: 'openshift_https_proxy calls with TLS the very port that openshift_http_proxy calls without',
  why: 'The scheme says how the proxy itself is spoken to, and not which traffic it carries. Few ports take both.',
  remedy: 'Write openshift_https_proxy with http:// too.',
  variable: 'openshift_https_proxy',
  symptom: 'Pulls fail with a TLS error at the connection to the proxy.',
} as const;

const BACKSLASH = {
  cause: 'backslash',
  severity: 'warning',
  why: 'It is written to files that a shell or systemd reads, and those drop a backslash.',
  remedy: 'Write the backslash as %5C.',
  symptom: 'The proxy refuses the login, so pulls and builds fail.',
} as const;

/** The builds' own proxies are not used until something is built. */
function firstPull(result: Result, variable: string): Checkpoint | false {
  const [host] = result.groups.masters;
  if (variable.includes('builddefaults') || result.extent !== 'whole' || !host?.written.masterConfig) return false;
  if (runsCheck(result, host, 'docker_image_availability')) return 'health-checks';
  return hasServices(result) && !isInDocker(host, 'master') ? 'hosted' : 'control-plane';
}

function hasTwoSchemes(host: HostResult): boolean {
  const [plain, secure] = [settingText(host, 'openshift_http_proxy'), settingText(host, 'openshift_https_proxy')];
  if (!plain.startsWith('http:') || !secure.startsWith('https:')) return false;
  const place = proxyAuthority(plain);
  return place.includes(':') && place === proxyAuthority(secure);
}

export const malformedProxy = {
  id: 'malformed-proxy',
  severity: 'error',
  claim: 'Each proxy URL is well formed.',
  symptom: 'Pulls and builds cannot reach the outside.',
  evenIfRefused: true,
  check: (result, _cluster, report) => {
    for (const variable of VARIABLES) {
      if (!isInPlay(result, variable)) continue;
      for (const host of result.hosts) {
        const url = host.facts ? settingText(host, variable) : '';
        if (url === '') continue;
        if (isProxyUrl(url)) {
          if (result.extent !== 'whole') continue;
          if (url.includes('\\')) report(host, { ...BACKSLASH, message: `${variable} has a backslash`, variable });
          if (variable === TWO_SCHEMES.variable && hasTwoSchemes(host)) report(host, TWO_SCHEMES);
          continue;
        }
        // The value may hold a password, in a place where no mask would find it, so no message shows it.
        const lacksOnlyScheme = !url.includes('://') && isProxyUrl(`http://${url}`);
        report(host, {
          ...(lacksOnlyScheme ? NO_SCHEME : { ...NOT_A_URL, stopsAt: firstPull(result, variable) }),
          message: `${variable} ${lacksOnlyScheme ? 'has no scheme' : 'does not parse as a URL'}`,
          variable,
        });
      }
    }
  },
} as const satisfies Invariant;
