"""Runs on each host, under Python 2.7 or 3, and changes nothing. Only what it prints leaves the host."""
import base64
import errno
import json
import os
import re
import subprocess
import threading
import time
from multiprocessing.dummy import Pool

TEXT = (str, type(u''))
NAME = re.compile(r'(?![\d.]+$)\w[\w.-]*$')
CLUSTER_IMAGE = re.compile(r'(^|/)(ose|origin)[-:]|[/-](control-plane|node|pod|etcd|openvswitch):')
MAY_HOLD_SECRET = re.compile(r'identityProviders|^env$|^value$|(password|secret|token|key)s?$', re.I)
# A label that only a wildcard record answers for.
PROBE = 'factsim-probe.'
LOOKUP_SECONDS = 60


def run(command, seconds=60):
    """The exit code and the output. The code is None if there is no such command, and negative if it took too long."""
    with open(os.devnull, 'r+') as null:
        try:
            process = subprocess.Popen(command, stdin=null, stdout=subprocess.PIPE, stderr=null, close_fds=True)
        except OSError:
            return None, ''
    timer = threading.Timer(seconds, process.kill)
    timer.start()
    output = process.communicate()[0]
    timer.cancel()
    timer.join()
    return process.returncode, output.decode('utf-8', 'replace').strip()


def json_from(*command):
    code, output = run(command)
    if code != 0:
        raise ValueError(command[0])
    return json.loads(output)


def read(path):
    """None if there is no such file."""
    try:
        with open(path, 'rb') as stream:
            return stream.read().decode('utf-8')
    except IOError as error:
        if error.errno not in (errno.ENOENT, errno.ENOTDIR):
            raise


def without_credentials(value):
    if isinstance(value, list):
        return [without_credentials(item) for item in value if not isinstance(item, dict)]
    if not isinstance(value, TEXT):
        return None if isinstance(value, dict) else value
    return re.sub(r'(?s)[?#].*', '', re.sub(r'(?s)^(\w+://)?.*@(?!sha256:)', lambda url: url.group(1) or '', value))


def listed(value, paths):
    """The parts of a document at these paths, in which * stands for each item of a list."""
    if [] in paths:
        return without_credentials(value)
    if isinstance(value, list):
        return [listed(item, [path[1:] for path in paths if path[0] == '*']) for item in value]
    if not isinstance(value, dict):
        return None
    keys = set(path[0] for path in paths).intersection(value)
    return dict((key, listed(value[key], [path[1:] for path in paths if path[0] == key])) for key in keys)


def add_file_paths(value, kept):
    """The installer checks each file that a master config names."""
    for key, item in value.items():
        items = item if isinstance(item, list) else [item]
        if MAY_HOLD_SECRET.search(u'%s' % key):
            continue
        files = [one for one in items if isinstance(one, TEXT) and re.match(r'(\.\.)?/[\w./-]*$', one)]
        parts = [add_file_paths(one, {}) for one in items if isinstance(one, dict)]
        if isinstance(item, dict) and any(parts):
            add_file_paths(item, kept.setdefault(key, {}))
        elif files or any(parts):
            kept.setdefault(key, files + [part for part in parts if part] if isinstance(item, list) else item)
    return kept


def config_at(path, wanted):
    text = read(path)
    if text is None:
        return None, None
    import yaml
    config = yaml.safe_load(text)
    return dict(config), listed(config, [one.split('.') for one in wanted])


def master_config(path, wanted):
    config, kept = config_at(path, wanted)
    if config and 'identityProviders' in (config.get('oauthConfig') or {}):
        kept['oauthConfig']['identityProviders'] = []
    return config and add_file_paths(config, kept)


def fact_file(path, wanted):
    text = read(path)
    return text and listed(json.loads(text), [one.split('.') for one in wanted]) or None


def installed_version(root):
    printed = re.search(r'(?m)^openshift v(\d[\d.]*)', run(['openshift', 'version'])[1])
    for service in ('origin', 'atomic-openshift'):
        for part in ('master-controllers', 'node'):
            settings = '' if printed else read('%s/etc/sysconfig/%s-%s' % (root, service, part))
            printed = printed or re.search(r'(?m)^IMAGE_VERSION=v?(\d[\d.]*)', settings or '')
    return printed and printed.group(1)


def image(names, config):
    settings = dict(line.partition('=')[::2] for line in config.get('Env') or [])
    return dict(names=names, version=(config.get('Labels') or {}).get('version'), built=settings.get('OS_GIT_VERSION'))


def docker_images():
    code, output = run(['docker', 'images'])
    if code not in (0, None):
        raise ValueError('docker')
    names = [':'.join(line.split()[:2]) for line in output.splitlines()[1:] if '<none>' not in line]
    names = [name for name in names if CLUSTER_IMAGE.search(name)]
    found = json_from('docker', 'inspect', '--type=image', *names) if names else []
    return [image(one['RepoTags'], one.get('Config') or {}) for one in found]


def crio_config(name):
    try:
        return json_from('skopeo', 'inspect', 'containers-storage:' + name)
    except ValueError:
        return {}


def crio_images(root):
    # The nodes of 3.11 have crictl whether or not they have CRI-O.
    if not os.path.exists(root + '/etc/crio/crio.conf'):
        return []
    tags = [one.get('repoTags') or [] for one in json_from('crictl', 'images', '-o', 'json')['images']]
    return [image(names, crio_config(names[0])) for names in tags if any(map(CLUSTER_IMAGE.search, names))]


def collect(root, wanted, names):
    found = dict(unread=[])

    def attempt(key, find):
        # An error's own words may quote a secret.
        try:
            found[key] = find()
        except Exception as error:
            found['unread'].append('%s (%s)' % (key, type(error).__name__))

    code, fqdn = run(['hostname', '-f'])
    if code is not None and code >= 0:
        found['fqdn'] = fqdn if code == 0 else None
    found['hostname'] = run(['hostname'])[1] or os.uname()[1]
    attempt('localFacts', lambda: fact_file(root + '/etc/ansible/facts.d/openshift.fact', wanted['stored']))
    base = root + (((found.get('localFacts') or {}).get('common') or {}).get('config_base') or '/etc/origin')
    attempt('masterConfig', lambda: master_config(base + '/master/master-config.yaml', wanted['master']))
    attempt('nodeConfig', lambda: config_at(base + '/node/node-config.yaml', wanted['node'])[1])
    attempt('bootstrapped', lambda: read(base + '/node/bootstrap-node-config.yaml') is not None)
    attempt('nameOverride', lambda: (read(root + '/etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE') or '').strip())
    attempt('installedVersion', lambda: installed_version(root))
    attempt('images', lambda: docker_images() + crio_images(root))
    stored = (found.get('localFacts') or {}).get('common') or {}
    own = [found['hostname'], found.get('fqdn'), found.get('nameOverride'), (found.get('nodeConfig') or {}).get('nodeName')]
    found['names'] = valid_names(names + own + [stored.get('hostname'), stored.get('public_hostname')])
    return found


def valid_names(names):
    return sorted(set(name.lower() for name in names if isinstance(name, TEXT) and NAME.match(name)))


def resolve(names, subdomain, search):
    """Each name's address, or None if it does not resolve. A name that gets no answer in time is left out."""
    deadline = time.time() + LOOKUP_SECONDS

    def look_up(name):
        code, output = run(['getent', 'ahostsv4', name], 15) if time.time() < deadline else (None, '')
        return [(name, output.split()[0] if output else None)] if code in (0, 2) else []

    wildcards = dict((PROBE + domain.rstrip('.') + '.', domain) for domain in valid_names(search))
    wildcards.pop(PROBE + 'cluster.local.', None)
    for domain in valid_names([subdomain]):
        wildcards[PROBE + domain] = domain
        names = names + ['console.' + domain]
    pool = Pool(16)
    answers = dict(pair for answer in pool.map(look_up, list(wildcards) + valid_names(names), 1) for pair in answer)
    pool.close()
    pool.join()
    for probe, domain in wildcards.items():
        address = answers.pop(probe, None)
        if address:
            answers['*.' + domain] = address
    return answers


def answer(work, arguments):
    print(json.dumps(work(**json.loads(base64.b64decode(arguments).decode('utf-8'))), default=str))
