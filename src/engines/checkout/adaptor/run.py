"""Runs one case, and reports what happened without judging it."""
import json
import os
import tempfile
from argparse import Namespace

from ansible.errors import AnsibleError
from ansible.executor.play_iterator import PlayIterator
from ansible.executor.playbook_executor import PlaybookExecutor
from ansible.module_utils._text import to_text
from ansible.plugins.callback import CallbackBase
from ansible.release import __version__
from ansible.template import Templar
from ansible.utils.display import Display

import causes
import guards
import inventories
import machines
import slicing
import tasks
import unknowns
from patching import around, nothing

OPTIONS = Namespace(
    connection='local', module_path=None, forks=5, become=False, become_method='sudo', become_user='root', check=False,
    diff=False, listhosts=False, listtasks=False, listtags=False, syntax=False, verbosity=0, start_at_task=None)
TAKES_OPTIONS = __version__.split('.')[1] in ('6', '7')


class Stop(BaseException):
    """Ends the run at the first task that fails on any host."""


def set_options():
    Display.display = Display.warning = Display.deprecated = nothing
    if not TAKES_OPTIONS:
        from ansible import context
        context._init_global_context(OPTIONS)


def is_rescued(state):
    if state is None:
        return False
    return (state.run_state == PlayIterator.ITERATING_RESCUE and not state.fail_state & PlayIterator.FAILED_RESCUE
            or any(map(is_rescued, (state.tasks_child_state, state.rescue_child_state, state.always_child_state))))


class Observer(CallbackBase):
    def __init__(self):
        super(Observer, self).__init__()
        self.rescued = {}

        @around(PlayIterator, 'mark_host_failed')
        def _(mark, iterator, host):
            mark(iterator, host)
            self.rescued[host.name] = is_rescued(iterator.get_host_state(host))

    def v2_runner_on_failed(self, result, ignore_errors=False):
        host, task = result._host.name, result._task
        if ignore_errors or self.rescued.get(host):
            return
        detail = ([item for item in result._result.get('results', []) if item.get('failed')] or [result._result])[0]
        cause = dict(tasks.now.cause, crashed=bool(detail.get('crashed')))
        if 'ended_in' in detail:
            cause['through'] = detail['ended_in']
        missing = '' if cause.get('misshapen') else cause.get('undefined', '')
        if (host, task._uuid) in tasks.doubtful_includes or slicing.was_cut(missing, task) or tasks.may_have_set(missing):
            cause['unknown'] = True
        written = task.get_ds() or {}
        raise Stop(dict(
            cause, host=host, task=task.name or task.action, action=task.action, path=task.get_path(),
            message=to_text(detail.get('msg') or detail.get('reason') or ''),
            conditions=repr([written.get('when'), written.get('with_items'), task.args.get('that')])))


def play(playbook, inventory, variables, loader):
    """The failure, if there is one."""
    options = [OPTIONS] if TAKES_OPTIONS else []
    executor = PlaybookExecutor([playbook._file_name], inventory, variables, loader, *options + [{}])
    executor._tqm._stdout_callback, executor._tqm._callbacks_loaded = Observer(), True
    try:
        if executor.run():
            return dict(unknown=True, message='Ansible gave up without naming a task')
    except Stop as stop:
        return stop.args[0]
    except AnsibleError as error:
        position = getattr(getattr(error, '_obj', None), 'ansible_pos', None)
        return dict(causes.current(), message=to_text(error), path=position and '%s:%d' % position[:2])


def describe(machine, found, names, loader):
    templar, values = Templar(loader, variables=found), {}
    for name in set(names).intersection(found):
        try:
            values[name] = unknowns.known(found[name] if name == 'openshift' else templar.template(found[name]))
        except Exception:
            continue
    stored = machine.read(machines.FACT_FILE)
    return dict(factFile=stored and to_text(stored), pulls=machine.pulls, variables=json.dumps(values, default=to_text))


def run_case(request, folder, playbook, loader, variables):
    guards.environment.update(request['env'])
    try:
        inventory = inventories.open_inventory(request['inventory'], os.path.join(folder, 'inventory'), loader)
    except AnsibleError as error:
        return dict(unreadable=to_text(error))
    if 'limit' in request:
        inventory.subset(','.join(request['limit'] + ['localhost']))
    variables.set_inventory(inventory)
    variables._extra_vars = inventories.decode(request['extraVars'])
    for name, spec in request['machines'].items():
        tasks.hosts[name] = machines.Machine(spec, tempfile.mkdtemp(dir=folder))
    failure = play(playbook, inventory, variables, loader)
    hosts = dict(
        (name, describe(machine, variables.get_vars(host=inventory.get_host(name)), request['report'], loader))
        for name, machine in tasks.hosts.items() if name in inventory.hosts)
    return dict(failure=failure, hosts=hosts, log=tasks.log, gaps=unknowns.gaps, unsetEnv=sorted(guards.unset),
                groups=inventory.get_groups_dict())
