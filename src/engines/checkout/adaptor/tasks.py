"""Runs each task as far as it can be known.

Few modules have a simulated answer. Any other is logged with its arguments, and its result is unknown. A task whose
condition is unknown only may run: it is logged, but it cannot fail, and what it sets is unknown. So a failure is one
that no live cluster could have averted.
"""
import io
import os
import re
import sys
from argparse import Namespace

from ansible.executor.task_executor import TaskExecutor
from ansible.playbook.conditional import Conditional
from ansible.playbook.task import Task
from ansible.plugins import loader as plugins
from ansible.plugins.action import ActionBase

import causes
import guards
import machines
import slicing
import unknowns
from patching import around, nothing
from unknowns import MARK, Unknown

INCLUDES = ('include', 'include_tasks', 'include_role')
ON_CONTROL_HOST = ('set_fact', 'debug', 'fail', 'assert', 'add_host', 'group_by', 'include_vars', 'sanity_checks',
                   'node_group_checks', 'check_deprecated', 'generate_pv_pvcs_list', 'conditional_set_fact')
#: Whatever follows these needs their result, so they run even in doubt.
EVEN_IN_DOUBT = ('openshift_facts', 'add_host', 'include_vars')
#: Holds the existing master config. An installed master has one, even where its machine does not give it.
MASTER_CONFIG = 'l_existing_config_master_config'
#: Up to 3.9 these look at the existing master config outside the initialisation, and the new config needs their answers.
CONFIG_PROBES = ('master_config_stat', 'etcd3_grep')
#: 3.9 searches the etcd hosts for their authority. Nothing that is written depends on which has it, so the first does.
AUTHORITY_IS_FOUND = '__etcd_ca_hosts | length > 0'
#: 3.9 takes masters of 3.7 to 3.8 first, and sets this meanwhile. No case says which 3.8 is on offer.
IN_FIRST_ROUND = 'l_double_upgrade_cp_reset_version'
#: On 3.9 this stores the image to which etcd may have to go, by what the host runs. No later task needs that fact.
ETCD_IMAGE_UPGRADE = '/roles/etcd/tasks/upgrade/upgrade_image.yml'
#: A condition that looks for a variable of another host in something.
SEARCH = re.compile(r'(hostvars\[\w+\][\w.]+(?: \| \w+)*) in (?!.* if )')

hosts, log, doubtful_includes = {}, [], set()
#: Of the task in hand.
now = Namespace(doubt=False, partial=False, cause={}, until=[])


def is_simulated(task, root):
    if task.action in ON_CONTROL_HOST + ('setup', 'gather_facts'):
        return True
    path = task.get_path()
    is_chosen = (slicing.resolves_facts(task) or '/validate_hostnames.yml' in path
                 or task.action == 'stat' and '/openshift_master_facts/' in path
                 or task.register in CONFIG_PROBES and re.search(r'/openshift-master/(private/)?config\.yml', path))
    return is_chosen and (task.action in machines.ANSWERED
                          or (plugins.action_loader.find_plugin(task.action) or '').startswith(root + os.sep))


def ancestors(task):
    while task:
        yield task._uuid
        task = task._parent


def render(task, templar, variables):
    """The text of a template task."""
    search = task.get_search_path() + [os.path.dirname(task.get_path().rsplit(':', 1)[0])]
    if os.path.isabs(task.args['src']) and not guards.is_within(task.args['src'], guards.readable):
        raise unknowns.gap('file', task.args['src'])
    path = task._loader.path_dwim_relative_stack(search, 'templates', task.args['src'])
    templar.environment.loader.searchpath = [os.path.dirname(path)] + [os.path.join(p, 'templates') for p in search]
    templar.set_available_variables(dict(variables, ansible_managed='Ansible managed'))
    with io.open(path, encoding='utf8') as file:
        source = file.read()
    try:
        return templar.do_template(source, preserve_trailing_newlines=True, escape_backslashes=False)
    except Unknown:
        now.partial = True
        return unknowns.partly(templar, source)


def stand_in(task, host, templar, variables):
    entry = dict(host=host, delegate=task.delegate_to, action=task.action, args=task.args, environment=task.environment,
                 task=task.name or task.action, path=task.get_path(), maybe=now.doubt, partial=True, until=now.until)
    log.append(entry)
    if task.action == 'template' and 'excerpt' not in task.args:
        entry['text'] = render(task, templar, variables)
    entry['partial'] = now.partial or 'excerpt' in task.args
    source = task.action == 'copy' and not task.args.get('remote_src') and task.args.get('src')
    # A relative path is looked up in the role, and not in the scratch folder, which may lie below the inventory's.
    is_beside = source and os.path.isabs(source) and guards.is_within(source, [variables.get('inventory_dir') or os.devnull])
    if is_beside and not os.path.exists(source):
        return dict(failed=True, msg='no such file on the control host: ' + os.path.basename(source))
    raise Unknown()


def may_have_set(name):
    """Whether a module that only stood in may have set this fact."""
    for action in set(entry['action'] for entry in log):
        with open(plugins.module_loader.find_plugin(action) or os.devnull, 'rb') as module:
            source = module.read().decode('utf8')
        if name and 'ansible_facts' in source and re.search(r'\b%s\b' % re.escape(name), source):
            return True
    return False


def was_upgraded(host, role='node'):
    return any(entry['host'] == host and '/openshift_%s/tasks/upgrade' % role in entry['path'] for entry in log)


def reads_old_version(task, condition, variables):
    """On 3.9 the version is among the facts, and the machine still tells the one from before its upgrade."""
    return ('openshift.common.version ' in '%s ' % (condition,) and isinstance(task, Task)
            and '/upgrades/pre/' in task.get_path() and was_upgraded(variables['inventory_hostname'], 'master'))


def evaluate_sought(check, task, condition, *args):
    """What is sought is evaluated first, so it fails if it is undefined, whatever the cluster would answer."""
    search = SEARCH.match('%s' % (condition,))
    try:
        return search and check(task, search.group(1) + ' in []', *args)
    except Unknown:
        return None


def renamed_variables(old_names, variables):
    """On 3.7 a module, and not yet a plugin, copies deprecated variables to their new names."""
    return dict(ansible_facts=dict((new, variables[old]) for new, old in old_names.items() if old in variables))


def answer_modules(extent):
    def execute_module(action, module_name=None, module_args=None, task_vars=None, **_):
        name, machine = module_name or action._task.action, hosts.get(task_vars['inventory_hostname'])
        # The machine still tells its old version, and the new one depends on the repositories.
        if name == 'get_current_openshift_version' and extent != 'facts' and was_upgraded(task_vars['inventory_hostname']):
            return dict(ansible_facts=dict(openshift_current_version={MARK: True}))
        if name in ('repoquery', 'command') and task_vars.get(IN_FIRST_ROUND) is True:
            raise Unknown()
        if name == 'conditional_set_fact':
            return renamed_variables(action._task.args['vars'], task_vars['hostvars'][task_vars['inventory_hostname']])
        try:
            result = machine and machine.answer(name, action._task.args if module_args is None else module_args)
        except Exception:
            # Ansible would report the simulation's own fault as a failure of the task.
            raise unknowns.gap('module', name)
        if result is None:
            raise unknowns.gap('module', name) if extent == 'facts' or name == 'setup' else Unknown()
        return result

    ActionBase._execute_module = execute_module
    ActionBase._remove_tmp_path = TaskExecutor._set_connection_options = TaskExecutor._set_shell_options = nothing
    guards.forbid(ActionBase, '_low_level_execute_command _transfer_file _transfer_data', 'program')
    TaskExecutor._get_connection = lambda self, *_, **__: plugins.connection_loader.get('local', self._play_context, None)


def install(root, extent):
    unknowns.install()
    answer_modules(extent)

    @around(Conditional, '_check_conditional')
    def _(check, owner, condition, *args):
        if extent == 'facts' and condition in slicing.TAKEN_AS_MET:
            return True
        if condition == AUTHORITY_IS_FOUND:
            return False
        try:
            if extent != 'facts' and reads_old_version(owner, condition, args[-1]):
                raise Unknown()
            return check(owner, condition, *args)
        except (Unknown, Exception) as error:
            is_unknown = isinstance(error, Unknown) or causes.current().get('undefined') == MASTER_CONFIG
            if not isinstance(owner, Task) or not (is_unknown or slicing.may_lack_inputs(owner)):
                raise
            if isinstance(error, Unknown) and not now.doubt:
                evaluate_sought(check, owner, condition, *args)
            now.doubt = True
            return True

    @around(Task, 'post_validate')
    def _(evaluate, task, templar):
        args = task.args
        try:
            evaluate(task, templar)
        except Unknown:
            if is_simulated(task, root):
                raise
            task.args, task.delegate_to = unknowns.partly(templar, [args, task.delegate_to])
            task.environment, now.partial = [], True

    @around(TaskExecutor, '_get_action_handler')
    def _(get_handler, executor, connection, templar):
        task = executor._task
        now.until, task.until, task.async_val = task.until, [], 0
        if is_simulated(task, root) and (not now.doubt or task.action in EVEN_IN_DOUBT):
            task.action = 'setup' if task.action == 'gather_facts' else task.action
            return get_handler(executor, connection, templar)
        return Namespace(run=lambda task_vars: stand_in(task, executor._host.name, templar, task_vars), cleanup=nothing)

    def noting_cause(step, executor, **options):
        try:
            return step(executor, **options)
        except Exception:
            now.cause = dict(causes.current(), raised=True)
            raise

    around(TaskExecutor, '_execute')(noting_cause)
    around(TaskExecutor, '_get_loop_items')(noting_cause)

    @around(TaskExecutor, '_run_loop')
    def _(run_loop, executor, items):
        """Every turn of a loop runs, even if one has an unknown result."""
        unknown_turns, execute = [], executor._execute

        def turn(**options):
            try:
                return execute(**options)
            except Unknown:
                unknown_turns.append(True)
                return {}

        executor._execute = turn
        results = run_loop(executor, items)
        if unknown_turns and not any(result.get('failed') for result in results):
            raise Unknown()
        return results

    @around(TaskExecutor, 'run')
    def _(run, executor):
        task, host = executor._task, executor._host.name
        now.doubt = any((host, uuid) in doubtful_includes for uuid in ancestors(task._parent))
        now.partial, now.cause = False, {}
        getattr(sys, 'exc_clear', nothing)()
        unknowns.running.append(task)
        try:
            result = run(executor)
            included = result.get('include', '')
            if os.path.isabs(included) and not guards.is_within(included, guards.readable):
                raise unknowns.gap('file', included)
            if task.action in INCLUDES and now.doubt:
                doubtful_includes.add((host, task._uuid))
            if not (result.get('failed') and (now.doubt or now.partial or task._uuid in slicing.onlookers)):
                return result
        except Unknown:
            if task.action in ('openshift_facts', 'setup', 'gather_facts') and ETCD_IMAGE_UPGRADE not in task.get_path():
                now.cause = dict(unknown=True)
                return dict(failed=True, msg='it needs a value that the simulation cannot know')
        finally:
            unknowns.running.pop()
        names = task.args if task.action == 'set_fact' else [task.action] if task.action.endswith('_facts') else []
        result = {MARK: True, 'changed': False, 'skipped': task.action in INCLUDES}
        return dict(result, ansible_facts=dict((name, {MARK: True}) for name in names)) if names else result
