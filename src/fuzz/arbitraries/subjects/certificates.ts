import type { Dict, Value } from '../../../ansible/python/value.ts';
import { type Draft, type Feature, fileBeside, type Subject, variable } from '../draft.ts';

/** For console.example.com, master.example.com, *.apps.example.com and an address. */
const CONSOLE = `-----BEGIN CERTIFICATE-----
MIIBrzCCAVWgAwIBAgIUOSPd+E0YKSypGqakLGN4X+oK7iYwCgYIKoZIzj0EAwIw
HjEcMBoGA1UEAwwTY29uc29sZS5leGFtcGxlLmNvbTAgFw0yNzAxMDIxNjQ3MTVa
GA8yMTI2MTIwOTE2NDcxNVowHjEcMBoGA1UEAwwTY29uc29sZS5leGFtcGxlLmNv
bTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABJPwMQiewch4ZHtanYuS2n6qv8BZ
Unwy7Tzn4raVyvTr550noIrnC9qKEt78Nu5hZ7GmXAqgazlLlPRXmJvXCyajbzBt
MEwGA1UdEQRFMEOCE2NvbnNvbGUuZXhhbXBsZS5jb22CEm1hc3Rlci5leGFtcGxl
LmNvbYISKi5hcHBzLmV4YW1wbGUuY29thwQKAAAFMB0GA1UdDgQWBBSHny32qwSm
6D8C6BZS5GwSAxMYujAKBggqhkjOPQQDAgNIADBFAiApMhjdmyy+hJKthUuDPycO
8XOhXg1pPGVo0PATfoE6hwIhAKskY5JULSM/He/GJLZiZYpKWllobspz+08K2xSL
xfzy
-----END CERTIFICATE-----
`;

/** For master.example.com alone. */
const INTERNAL = `-----BEGIN CERTIFICATE-----
MIIBNTCB3QIUHcwrdpYs7c+YUq2rtxo2RZYxGCswCgYIKoZIzj0EAwIwHTEbMBkG
A1UEAwwSbWFzdGVyLmV4YW1wbGUuY29tMCAXDTI3MDEwMjE2NDcxNVoYDzIxMjYx
MjA5MTY0NzE1WjAdMRswGQYDVQQDDBJtYXN0ZXIuZXhhbXBsZS5jb20wWTATBgcq
hkjOPQIBBggqhkjOPQMBBwNCAAST8DEInsHIeGR7Wp2Lktp+qr/AWVJ8Mu085+K2
lcr06+edJ6CK5wvaihLe/DbuYWexplwKoGs5S5T0V5ib1wsmMAoGCCqGSM49BAMC
A0cAMEQCIC/gi8rjVTE2uSgo7AFZ+UpLOApcFL6qobK4G21qk4c5AiATHNvo9aMm
78ZEFQZpgXo3vqstU32u9lYZGkSfZvwEkg==
-----END CERTIFICATE-----
`;

const WITHOUT_COMMON_NAME = `-----BEGIN CERTIFICATE-----
MIIBaDCCAQ+gAwIBAgIUaUjaC4CJ+Cq1tgxbunOSGCpwcGYwCgYIKoZIzj0EAwIw
EjEQMA4GA1UECgwHRXhhbXBsZTAgFw0yNzAxMDIxNjQ3MTVaGA8yMTI2MTIwOTE2
NDcxNVowEjEQMA4GA1UECgwHRXhhbXBsZTBZMBMGByqGSM49AgEGCCqGSM49AwEH
A0IABJPwMQiewch4ZHtanYuS2n6qv8BZUnwy7Tzn4raVyvTr550noIrnC9qKEt78
Nu5hZ7GmXAqgazlLlPRXmJvXCyajQTA/MB4GA1UdEQQXMBWCE2NvbnNvbGUuZXhh
bXBsZS5jb20wHQYDVR0OBBYEFIefLfarBKboPwLoFlLkbBIDExi6MAoGCCqGSM49
BAMCA0cAMEQCICH0XrijhWjpa3k1juXESr4M7tc2Dn8BzAZoyHTix6nZAiB7MoZh
1UGMC/f51niQnFwTjyiaQGPC5KA/EAj5BC1MAw==
-----END CERTIFICATE-----
`;

const NAMED = 'openshift_master_named_certificates';
const CA = 'openshift_master_ca_certificate';
const names = ['console.example.com'];
export const MISSING_FILE = '{{ inventory_dir }}/no-such-file';

function pair(draft: Draft, name: string, text = CONSOLE): Dict {
  return { certfile: fileBeside(draft, `${name}.crt`, text), keyfile: fileBeside(draft, `${name}.key`) };
}

function signed(draft: Draft, text?: string): Dict {
  return { ...pair(draft, 'named', text), cafile: fileBeside(draft, 'signer.crt', INTERNAL) };
}

/** Each with the check for a CA file switched off. */
function unsigned(...choices: ((draft: Draft) => Value)[]): Feature[] {
  return choices.map((choice) => (draft) => {
    Object.assign(draft.vars, { [NAMED]: choice(draft), openshift_named_certificate_omit_cafile: true });
  });
}

function fromRemote(isRemote: boolean): Feature {
  const entry = { certfile: MISSING_FILE, keyfile: MISSING_FILE, cafile: MISSING_FILE, names };
  return ({ vars }) => Object.assign(vars, { [NAMED]: [entry], openshift_named_certificates_from_remote: isRemote });
}

export const CERTIFICATES_DRAWS: Subject = {
  settings: [
    [
      ...variable(
        NAMED,
        [],
        (draft) => [signed(draft)],
        (draft) => [{ ...signed(draft, 'text'), names }],
      ),
      ...unsigned((draft) => [pair(draft, 'named')]),
    ],
    [
      ...variable(CA, (draft) => pair(draft, 'authority')),
      ...variable('openshift_additional_ca', (draft) => fileBeside(draft, 'additional.crt')),
      ...variable('openshift_master_overwrite_named_certificates', true),
    ],
  ],
  mistakes: [
    [
      ...variable(NAMED, '', null, 5, {}, 'named.crt', ['named.crt'], signed, (draft) => [[signed(draft)]]),
      ...variable(
        NAMED,
        (draft) => [{ ...pair(draft, 'named'), names }],
        (draft) => JSON.stringify([signed(draft)]),
      ),
    ],
    ['certfile', 'keyfile', 'cafile'].flatMap((key) =>
      [MISSING_FILE, null, 5].flatMap((path) =>
        variable(
          NAMED,
          (draft) => [{ ...signed(draft), [key]: path }],
          (draft) => [signed(draft), { ...signed(draft), names, [key]: path }],
        ),
      ),
    ),
    [
      ...[INTERNAL, WITHOUT_COMMON_NAME, 'text'].flatMap((text) => [
        ...variable(NAMED, (draft) => [signed(draft, text)]),
        ...unsigned((draft) => [pair(draft, 'named', text)]),
      ]),
      ...[null, 5, [], 'console.example.com'].flatMap((names) =>
        variable(NAMED, (draft) => [{ ...signed(draft), names }]),
      ),
      ...unsigned((draft) => [{ certfile: fileBeside(draft, 'named.crt', CONSOLE), names }]),
      fromRemote(true),
      fromRemote(false),
    ],
    [
      ...variable(CA, '', null, 'authority.crt', {}, (draft) => [pair(draft, 'authority')]),
      ...variable(CA, (draft) => ({ certfile: fileBeside(draft, 'authority.crt', CONSOLE) })),
      ...['certfile', 'keyfile'].flatMap((key) =>
        variable(CA, (draft) => ({ ...pair(draft, 'authority'), [key]: MISSING_FILE })),
      ),
      ...[CONSOLE + INTERNAL, 'text'].flatMap((text) => variable(CA, (draft) => pair(draft, 'authority', text))),
      ...variable('openshift_additional_ca', MISSING_FILE),
    ],
  ],
};
