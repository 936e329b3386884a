"""The adaptor's entry. `main.py` prints what is installed; `main.py ROOT PLAYBOOK EXTENT` answers cases.

It reads a JSON request a line and writes a JSON answer a line: see ../protocol.ts. Descriptor 3 is a lifeline
that factsim holds open and never writes to. However factsim ends, that closes, and all processes here end.
"""
import importlib
import json
import os
import shutil
import signal
import sys
import tempfile

LIFELINE = 3
PLUGIN_KINDS = ('ACTION BECOME CACHE CALLBACK CLICONF CONNECTION DOC_FRAGMENT FILTER HTTPAPI INVENTORY LOOKUP NETCONF '
                'STRATEGY TERMINAL TEST VARS').split()


def version_of(name):
    try:
        return getattr(importlib.import_module(name), '__version__', '')
    except ImportError:
        return None


def settle_in(scratch):
    """Ansible reads its settings when it is imported. It finds only these, and a home folder that is thrown away."""
    os.environ.clear()
    config, nowhere = os.path.join(scratch, 'ansible.cfg'), os.path.join(scratch, 'nowhere')
    open(config, 'w').close()
    os.environ.update(('ANSIBLE_%s_PLUGINS' % kind, nowhere) for kind in PLUGIN_KINDS)
    os.environ.update(
        HOME=scratch, TMPDIR=scratch, ANSIBLE_CONFIG=config, ANSIBLE_LIBRARY=nowhere, ANSIBLE_MODULE_UTILS=nowhere,
        ANSIBLE_COLLECTIONS_PATHS=nowhere, ANSIBLE_ROLES_PATH=os.path.join(sys.argv[1], 'roles'),
        ANSIBLE_GATHERING='smart', ANSIBLE_TRANSPORT='ssh', ANSIBLE_RETRY_FILES_ENABLED='0', ANSIBLE_NOCOWS='1',
        ANSIBLE_DEPRECATION_WARNINGS='0', ANSIBLE_INVENTORY_ENABLED='yaml,ini', ANSIBLE_INVENTORY_UNPARSED_FAILED='1')
    tempfile.tempdir = scratch
    os.chdir(scratch)


def keep_watch(server, scratch):
    """Runs none of the installer's code, so it is free to clean up even when that hangs."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    for stream in (0, 1, 2):
        os.close(stream)
    os.read(LIFELINE, 1)
    os.killpg(os.getpid(), signal.SIGTERM)
    os.waitpid(server, 0)
    shutil.rmtree(scratch, ignore_errors=True)


def main():
    if len(sys.argv) == 1:
        names = ('ansible.release', 'jinja2', 'yaml', 'ipaddress', 'distutils')
        print(json.dumps(dict((name.split('.')[0], version_of(name)) for name in names)))
        return
    scratch = os.path.realpath(tempfile.mkdtemp(prefix='factsim-'))
    server = os.fork()
    if server:
        keep_watch(server, scratch)
        return
    answers = os.fdopen(os.dup(1), 'w')
    os.dup2(2, 1)
    settle_in(scratch)
    importlib.import_module('server').serve(scratch, answers, *sys.argv[1:])


if __name__ == '__main__':
    main()
