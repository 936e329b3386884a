import { looksTranslated, ownsAddress } from '../../cluster/addresses.ts';
import { endpointOf, isEveryAddress } from '../../cluster/dial.ts';
import { configuredMasters, etcdCallsOf, etcdListener, installersName } from '../../cluster/listeners.ts';
import { isLoopback } from '../../cluster/resolver.ts';
import type { Checkpoint } from '../../contract/checkpoints.ts';
import { NAME_OVERRIDE } from '../../contract/openshift.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { feeds, firstSet, hasMasterPods, hasServices, settingText } from '../../contract/settings.ts';
import { memoLast } from '../../support/memo.ts';
import { parseAddress } from '../../support/network.ts';
import type { Diagnosis, Invariant } from '../invariant.ts';
import {
  assumptionOf,
  type BrokenCall,
  brokenCall,
  callFrom,
  type HostBreach,
  recordRemedy,
  reportNew,
  whatHappens,
} from './broken-call.ts';

const FIRST_ADDRESS = 'use a build that takes the first address; `factsim bisect` finds it';
const BY_NAME = 'The masters call etcd by the name of its host, while etcd listens on one address alone.';

/** Beside a master it is a static pod, which nothing waits for by itself. */
const startOf = (result: Result, member: HostResult): Checkpoint =>
  hasMasterPods(result, member) ? 'control-plane' : 'etcd';

/** The variable that moves etcd on this build. openshift_ip moves the rest of the host with it. */
function addressVariable(result: Result, member: HostResult): string {
  const isMovedAlone = member.setting('etcd_ip') && !hasServices(result);
  return feeds(result, 'openshift_ip', 'common.ip') && !isMovedAlone ? 'openshift_ip' : 'etcd_ip';
}

function foreignAddress(result: Result, member: HostResult): HostBreach | undefined {
  const { machine } = member;
  const variable = firstSet(member, 'etcd_listen_client_urls', addressVariable(result, member));
  if (!variable || machine.assumed.address) return undefined;
  const address = etcdListener(member, 'listenClientUrls')
    .sockets?.map(({ name }) => name)
    .find((name) => parseAddress(name) && !isEveryAddress(name) && !isLoopback(name) && !ownsAddress(member, name));
  if (!address) return undefined;
  const isOutside = looksTranslated(member, address) || settingText(member, 'openshift_public_ip') === address;
  // A private address is as a rule that of a second interface, which the machine's description left out.
  if (!machine.interfaces && !isOutside) return undefined;
  const breach = {
    cause: 'foreign-address',
    message: `etcd is told to listen on ${address}, which no interface of its host has`,
    why: 'A floating or translated address leads to the host, but nothing there can listen on it.',
    remedy: `Give ${variable} an address of the host's own, such as ${machine.ip}.`,
    variable,
    stopsAt: startOf(result, member),
    symptom: 'The log of etcd says that it cannot assign the requested address.',
  };
  return { host: member, breach };
}

/** The host's name goes into the masters' URLs as it is. */
function unusableName(result: Result, member: HostResult): HostBreach | undefined {
  const name = installersName(member);
  if (!member.written.etcd || !/[\s,]/.test(name)) return undefined;
  const isList = name.split(',').every((part) => parseAddress(part) !== undefined);
  const variable = isList ? undefined : firstSet(member, 'openshift_hostname', NAME_OVERRIDE);
  const breach = {
    cause: 'not-a-name',
    message: `the masters call etcd as ${name}, which is neither a name nor an address`,
    why: isList
      ? "The cloud's metadata lists an address for each port of the instance, and this build takes the whole list."
      : "The installer writes the host's name into URLs without a check.",
    remedy: isList
      ? `Give the instance one port, or ${hasServices(result) ? 'set openshift_hostname and openshift_ip for it' : FIRST_ADDRESS}.`
      : `Give ${variable ?? 'the host'} one DNS name.`,
    variable,
  };
  return { host: member, breach };
}

/** A member is tried from one other, since they all call it by the same address. */
function peerBreach(result: Result, member: HostResult, peer: HostResult): HostBreach | undefined {
  const endpoint = endpointOf(member.written.etcd?.advertisePeerUrls?.split(',')[0]);
  const call = endpoint && brokenCall(result, callFrom(peer, endpoint, etcdListener(member, 'listenPeerUrls')));
  if (!call) return undefined;
  const variable = firstSet(member, 'etcd_initial_advertise_peer_urls', 'etcd_listen_peer_urls');
  const breach = {
    cause: 'peer-address',
    message: `the other members call etcd at ${call.endpoint.name}:${call.endpoint.port}, but ${whatHappens(call)}`,
    why: "The members call each other by address, which is that of the host's default route unless a variable gives another.",
    remedy: `Give ${variable ?? addressVariable(result, member)} on each etcd host the address by which the others reach it.`,
    variable,
    stopsAt: startOf(result, member),
    symptom: 'The log of etcd shows that the members do not form a cluster.',
    assuming: assumptionOf(call),
  };
  return { host: member, call, breach };
}

function diagnosis(result: Result, call: BrokenCall): Diagnosis {
  const { target, found, miss } = call;
  const { host } = target;
  const urls = firstSet(host, 'etcd_listen_client_urls');
  if (miss.kind === 'other-port') {
    const why = "The masters take etcd's port from their own variables, and etcd from those of its host.";
    const remedy = `Set etcd_client_port once, for all hosts${urls ? `, and use that port in ${urls}` : ''}.`;
    return { cause: miss.kind, why, remedy, variable: urls ?? firstSet(host, 'etcd_client_port') };
  }
  if (miss.kind !== 'other-interface' && miss.kind !== 'shared-address')
    return {
      cause: miss.kind,
      why: BY_NAME,
      remedy: recordRemedy(call, `the address on which etcd listens on ${host.name}`),
    };
  const variable = urls ?? addressVariable(result, host);
  const address = miss.kind === 'other-interface' && found?.address;
  const isIgnored = variable === 'etcd_ip' && !host.setting(variable) && host.setting('openshift_ip');
  return {
    cause: miss.kind,
    why: `${BY_NAME}${isIgnored ? ' This build never reads openshift_ip, and takes that of the default route.' : ''}`,
    remedy: !address
      ? `Give ${variable} on ${host.name} the address by which the masters reach it, and have its name resolve to that.`
      : urls
        ? `Add ${address} to ${urls}.`
        : `Set ${variable}=${address} for ${host.name}.`,
    variable: firstSet(host, variable, 'openshift_ip'),
  };
}

function clientBreaches(result: Result, master: HostResult): HostBreach[] {
  const calls = etcdCallsOf(result, master);
  const broken = calls.flatMap(
    ({ member, ...endpoint }) =>
      (member && brokenCall(result, callFrom(master, endpoint, etcdListener(member, 'listenClientUrls')))) ?? [],
  );
  return broken.map((call) => ({
    host: call.target.host,
    call,
    breach: {
      message: `the API on ${master.name} calls etcd at ${call.endpoint.name}:${call.endpoint.port}, but ${whatHappens(call)}`,
      ...diagnosis(result, call),
      // One member that answers is enough for the API to start.
      ...(broken.length < calls.length
        ? { severity: 'warning' }
        : { symptom: 'The API exits again and again, since it cannot reach etcd, and `oc` finds its port closed.' }),
      assuming: assumptionOf(call),
    },
  }));
}

/** Masters of which no `dns` is given all fare alike, so the first stands for them. */
function mastersBreaches(result: Result): HostBreach[] {
  return configuredMasters(result)
    .filter(({ machine }, index) => index === 0 || machine.dns)
    .flatMap((master) => clientBreaches(result, master));
}

/** A member that is at fault itself is not also told of as one that the masters miss. */
export const etcdBreaches = memoLast((result: Result): readonly HostBreach[] => {
  const members = result.extent === 'whole' ? result.groups.etcd : [];
  const own = members.flatMap((member, index) => {
    const peer = members.at(index - 1) as HostResult;
    return (
      unusableName(result, member) ??
      foreignAddress(result, member) ??
      (peer === member ? undefined : peerBreach(result, member, peer)) ??
      []
    );
  });
  const faulty = new Set(own.filter(({ breach }) => !breach.assuming).map(({ host }) => host));
  return [...own, ...mastersBreaches(result).filter(({ host }) => !faulty.has(host))];
});

export const etcdUnreachable = {
  id: 'etcd-unreachable',
  severity: 'error',
  stopsAt: 'control-plane',
  claim: 'The masters and the other members reach each etcd host at an address on which it listens.',
  symptom: "The API's log shows failed connections to one member, and it cannot do without the others.",
  check: (result, _cluster, report) => reportNew(etcdBreaches(result), [], report),
} as const satisfies Invariant;
