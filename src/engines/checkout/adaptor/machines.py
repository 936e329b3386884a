"""Answers module calls from a case's machines, so that no host is ever contacted."""
import base64
import contextlib
import fnmatch
import io
import json
import os
import re
import socket
import sys
import traceback
import types
from argparse import Namespace

from ansible.module_utils import basic
from ansible.module_utils._text import to_bytes, to_native, to_text
from ansible.module_utils.six import StringIO
from ansible.module_utils.six.moves import configparser
from ansible.plugins import loader as plugins

import unknowns
from patching import nothing

FACT_FILE = '/etc/ansible/facts.d/openshift.fact'
RUN_FOR_REAL = ('openshift_facts', 'get_current_openshift_version')
ANSWERED = RUN_FOR_REAL + ('setup', 'gather_facts', 'stat', 'slurp', 'command', 'shell', 'docker_image', 'file', 'repoquery')

modules = {}


def load_modules():
    for name in RUN_FOR_REAL:
        path = plugins.module_loader.find_plugin(name)
        if path:
            modules[name] = types.ModuleType('installer_' + name)
            with open(path, 'rb') as source:
                exec(compile(source.read(), path, 'exec'), vars(modules[name]))


@contextlib.contextmanager
def replaced(*changes):
    before = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
    for change in changes:
        setattr(*change)
    try:
        yield
    finally:
        for change in before:
            setattr(*change)


def ended_in():
    """The function of a module that raised the error being handled, or that called `fail_json`."""
    frames = [frame for frame in traceback.extract_tb(sys.exc_info()[2]) if '/library/' in frame[0]]
    return dict(ended_in=[frame[2] for frame in frames[-1:]])


class Machine(object):
    """`spec` is a SimulatedHost of ../protocol.ts."""

    def __init__(self, spec, folder):
        self.spec, self.folder, self.pulls = spec, folder, []
        for path, text in spec['files'].items():
            with self.open(path, 'wb') as out:
                out.write(to_bytes(text))

    def stored_at(self, path):
        return os.path.join(self.folder, to_native(base64.urlsafe_b64encode(to_bytes(path))))

    def open(self, path, *mode, **options):
        return open(self.stored_at(path), *mode, **options)

    def has(self, path):
        return os.access(self.stored_at(path), os.F_OK)

    def read(self, path):
        if self.has(path):
            with self.open(path, 'rb') as source:
                return source.read()

    def address_of(self, name):
        dns = self.spec['dns']
        return dns[name] if name in dns else dns.get('*.' + name.partition('.')[2])

    def look_up(self, name):
        """As `getent` does. None for a name of which nothing is known."""
        dns = self.spec['dns']
        if name in self.spec['ownNames'] and name not in dns:
            return dict(rc=0, stdout=self.spec['ip'])
        if name in dns or '*.' + name.partition('.')[2] in dns:
            return dict(rc=0, stdout=self.address_of(name) or '')

    def offered(self, product):
        """Only the enterprise product had versions of more than three numbers."""
        version = self.spec['offered']
        return re.sub(r'^(\d+\.\d+\.\d+)(\.\d+)+$', r'\1', version) if 'origin' in product else version

    def pull(self, image):
        if image:
            self.pulls.append(image)
        return dict(rc=0, stdout='', stdout_lines=[], ansible_job_id='1')

    def remove(self, patterns):
        """Of all files, only the fact file is followed."""
        paths = (FACT_FILE, os.path.dirname(FACT_FILE))
        if not any(fnmatch.fnmatch(path, pattern.rstrip('/')) for path in paths for pattern in patterns):
            return None
        if self.has(FACT_FILE):
            os.remove(self.stored_at(FACT_FILE))
        return dict(rc=0)

    def shell(self, line):
        words = line.replace('"', '').split()
        if 'NetworkManager' in words:
            return dict(rc=0, stdout='ActiveState=active')
        if words[:2] == ['getent', 'ahostsv4']:
            return self.look_up(words[2])
        if words[1:3] == ['images', '-q']:
            found = ['0123456789ab'] if ''.join(words[3:4]) in self.spec['images'] + self.pulls else []
            return dict(rc=0, stdout=''.join(found), stdout_lines=found)
        if words[:2] == ['docker', 'run'] and words[-1] == 'version':
            printed = 'openshift v' + self.offered(words[-2])
            return dict(rc=0, stdout=printed, stdout_lines=[printed])
        if words[:1] == ['repoquery'] and words[-1] == 'yum':
            return dict(rc=0, stdout='3.4.3')
        if words[1:2] == ['pull']:
            return self.pull(''.join(words[2:3]))
        if words and os.path.basename(words[0]) == 'rm':
            return self.remove(words[1:])
        if words[:1] == ['grep']:
            return dict(rc=0 if self.has(words[-2]) else 2, stdout='')

    def run_command(self, argv, **_):
        line = ' '.join(argv) if isinstance(argv, (list, tuple)) else argv
        # Up to 3.7 the facts module lists the product's packages. A machine does not say which of them it has.
        if line.startswith('rpm -q '):
            if self.spec['commands']['/usr/bin/openshift version']:
                unknowns.gap('command', 'rpm -q')
            return 1, '', ''
        if line not in self.spec['commands']:
            raise unknowns.gap('command', line)
        output = self.spec['commands'][line]
        return (1, '', 'failed') if output is None else (0, to_native(output) + '\n', '')

    def gethostbyname(self, name):
        if isinstance(name, list):
            raise TypeError('host name must be a string, not a list')
        address = name and self.address_of(name)
        if not address:
            raise socket.gaierror(-2, 'unknown name')
        return to_native(address)

    def fetch_url(self, _module, url, **_):
        """Serves the metadata as the clouds do: as one JSON document, or as a tree of text pages."""
        node = self.spec.get('metadata')
        if node is None:
            return None, dict(status=-1)
        if 'recursive=true' in url or url.endswith('.json'):
            document = dict((key, value) for key, value in node.items() if key != 'ec2_compat')
            return io.BytesIO(to_bytes(json.dumps(document))), dict(status=200)
        if self.spec['platform'] == 'openstack':
            node = node.get('ec2_compat')
            if node is None:
                return None, dict(status=404)
        for part in filter(None, url.split('/meta-data/')[1].split('/')):
            node = node[part] if part in node else node[part + '/']
        if isinstance(node, dict):
            node = [key + '/' if isinstance(value, dict) else key for key, value in sorted(node.items())]
        return io.BytesIO(to_bytes('\n'.join(node) if isinstance(node, list) else node)), dict(status=200)

    def run_module(self, module, args):
        """Runs one of the installer's own modules in this process, as if on this machine."""
        facts, out, base = json.loads(json.dumps(self.spec['facts'])), StringIO(), basic.AnsibleModule
        collector = Namespace(collect=lambda **_: facts)
        vars(module).update(
            open=self.open, fetch_url=self.fetch_url, HAVE_DBUS=True, is_service_running=lambda _: False,
            ansible_facts=lambda *_: dict((key.replace('ansible_', '', 1), value) for key, value in facts.items()),
            ansible_collector=Namespace(get_ansible_collector=lambda **_: collector))
        # 3.9 first tries to read the fact file as INI.
        sys.modules[configparser.RawConfigParser.__module__].open = self.open
        basic._ANSIBLE_ARGS = to_bytes(json.dumps(dict(ANSIBLE_MODULE_ARGS=args)))
        base.run_command = lambda _, argv, **__: self.run_command(argv)
        base.load_file_common_arguments = lambda *_: {}
        base.set_fs_attributes_if_different = lambda _, __, changed: changed
        base._log_invocation = base.log = base._check_locale = nothing
        with replaced((socket, 'gethostbyname', self.gethostbyname), (os.path, 'isfile', self.has), (sys, 'stdout', out),
                      (os.path, 'exists', self.has), (os, 'makedirs', nothing), (os, 'chmod', nothing)):
            try:
                module.main()
            except SystemExit:
                ending = ended_in()
            except Exception as error:
                return dict(ended_in(), failed=True, crashed=True, msg=u'%s: %s' % (type(error).__name__, to_text(error)))
        result = json.loads(out.getvalue())
        return dict(result, **ending) if result.get('failed') else result

    def answer(self, name, args):
        """None if this machine cannot tell."""
        if name == 'setup':
            return dict(ansible_facts=dict(json.loads(json.dumps(self.spec['facts'])), module_setup=True))
        if name == 'stat' and args['path'] not in self.spec['unknownFiles']:
            return dict(stat=dict(exists=self.has(args['path'])))
        if name == 'slurp':
            if not self.has(args['src']):
                return dict(failed=True, msg='file not found: ' + args['src'])
            return dict(content=to_text(base64.b64encode(self.read(args['src']))))
        if name == 'command':
            return self.shell(args.get('_raw_params') or '')
        # This module leaves an image alone when its tag is present.
        if name == 'docker_image':
            return dict(ansible_job_id='1') if args['name'] in self.spec['images'] else self.pull(args['name'])
        if name == 'file' and args.get('state') == 'absent':
            return self.remove([args.get('path') or args.get('dest') or args['name']])
        if name == 'repoquery':
            version = self.offered(args['name'])
            versions = dict(available_versions=[version], available_versions_full=[version + '-1.el7'], latest=version)
            return dict(results=dict(package_found=True, versions=versions))
        if name in modules:
            return self.run_module(modules[name], args)
