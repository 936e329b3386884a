"""Keeps a run from starting a program, using the network, or touching files that are not the case's.

The checkout's own Python is trusted not to work round these. An inventory has only templates, and cannot.
"""
import io
import os
import socket
import subprocess
import sys
import time

import jinja2
from ansible.executor import playbook_executor
from ansible.executor.task_executor import TaskExecutor
from ansible.module_utils._text import to_text
from ansible.module_utils.six import string_types
from ansible.module_utils.six.moves import builtins
from ansible.plugins import loader as plugins
from ansible.template import AnsibleEnvironment, Templar
from jinja2.sandbox import is_internal_attribute

import unknowns
from patching import around, nothing

HARMLESS_LOOKUPS = ('cartesian csvfile dict file fileglob filetree first_found flattened indexed_items ini '
                    'inventory_hostnames items list nested sequence subelements template together varnames vars').split()
NOW = time.gmtime(1540000000)

readable, rendering, environment, unset = [], [], {}, set()


def forbid(owner, names, kind):
    def refusal(name):
        def refuse(*_, **__):
            raise unknowns.gap(kind, name)
        return refuse

    for name in names.split():
        if hasattr(owner, name):
            setattr(owner, name, refusal(name))


def guard_lookups(root):
    class Lookup(object):
        def __init__(self, name):
            self.name = name

        def run(self, terms, variables=None, **_):
            if self.name == 'env':
                names = [term.split()[0] for term in terms]
                unset.update(name for name in names if name not in environment)
                return [environment.get(name, '') for name in names]
            # The installer stamps its progress and its backups with the time.
            if self.name == 'pipe' and all(term.startswith('date +') and term.count(' ') == 1 for term in terms):
                return [time.strftime(term.partition('+')[2], NOW) for term in terms]
            raise unknowns.gap('lookup', self.name)

    @around(plugins.lookup_loader, 'get')
    def _(get, name, *args, **options):
        path = plugins.lookup_loader.find_plugin(name)
        may_run = not path or name in HARMLESS_LOOKUPS or path.startswith(root + os.sep)
        return get(name, *args, **options) if may_run else Lookup(name)


def guard_attributes():
    """Python's private attributes lead from any value to any function."""
    def check(holder, name):
        is_private = isinstance(name, string_types) and (name.startswith('_') or is_internal_attribute(holder, name))
        if is_private and not isinstance(holder, jinja2.Undefined) and hasattr(holder, name):
            raise unknowns.gap('attribute', name)

    def checked(get, owner, holder, name):
        check(holder, name)
        return get(owner, holder, name)

    def attr(owner, holder, name):
        check(holder, name)
        return jinja2.filters.do_attr(owner, holder, name)

    around(AnsibleEnvironment, 'getattr')(checked)
    around(AnsibleEnvironment, 'getitem')(checked)
    attr.__dict__.update(jinja2.filters.do_attr.__dict__)
    jinja2.filters.FILTERS['attr'] = attr


def is_within(path, folders):
    path = os.path.abspath(to_text(path)) + os.sep
    return any(path.startswith(to_text(folder) + os.sep) for folder in folders)


def guard_files(scratch):
    """What a template would find elsewhere on the real control host is unknown, whatever is there on this one."""
    def reading(function, path, *args, **options):
        if rendering and not isinstance(path, int) and not is_within(path, readable):
            raise unknowns.gap('file', to_text(path))
        return function(path, *args, **options)

    def opening(function, path, mode='r', *args, **options):
        if set(mode) & set('wax+') and not isinstance(path, int) and not is_within(path, [scratch, os.devnull]):
            raise unknowns.gap('file', to_text(path))
        return reading(function, path, mode, *args, **options)

    def evaluating(render, *args, **options):
        rendering.append(True)
        try:
            return render(*args, **options)
        finally:
            rendering.pop()

    around(Templar, 'do_template')(evaluating)
    around(TaskExecutor, '_get_loop_items')(evaluating)
    around(builtins, 'open')(opening)
    around(io, 'open')(opening)
    around(os, 'stat')(reading)
    around(os, 'listdir')(reading)


def install(root, scratch):
    readable.extend([root, scratch, sys.prefix, sys.exec_prefix] if sys.prefix != '/usr' else [root, scratch])
    readable.extend(folder for folder in sys.path if folder)
    playbook_executor.check_for_controlpersist = nothing
    forbid(os, 'fork forkpty system popen execv execve posix_spawn posix_spawnp', 'program')
    forbid(subprocess.Popen, '_execute_child', 'program')
    forbid(socket.socket, '__init__', 'network')
    forbid(socket, 'getaddrinfo gethostbyname gethostbyname_ex gethostbyaddr getnameinfo', 'network')
    guard_lookups(root)
    guard_attributes()
    guard_files(scratch)
