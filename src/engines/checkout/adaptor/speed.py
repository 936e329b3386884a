"""Spares Ansible the work that it repeats for every task. None of this changes a result."""
import collections
import contextlib
import copy
import marshal
from argparse import Namespace

from ansible.executor.task_executor import TaskExecutor
from ansible.executor.task_result import TaskResult
from ansible.module_utils.six import string_types
from ansible.module_utils.six.moves import cPickle
from ansible.parsing import dataloader
from ansible.playbook import base, conditional
from ansible.playbook.play import Play
from ansible.playbook.role import Role
from ansible.plugins import loader as plugins
from ansible.plugins import strategy
from ansible.template import AnsibleEnvironment, Templar
from ansible.utils import vars as combining
from ansible.vars import clean, manager

from patching import around, nothing, remember

templates = {}


def copy_shallow(value):
    return copy.copy(value) if isinstance(value, (list, dict, set, base.FieldAttributeBase)) else value


def copy_deep(value):
    """Shares the texts, which are most of the data and cannot change."""
    if isinstance(value, dict):
        twin = type(value)((key, copy_deep(item)) for key, item in value.items())
    elif isinstance(value, list):
        twin = type(value)(copy_deep(item) for item in value)
    else:
        return value
    if hasattr(value, '__dict__'):
        vars(twin).update(vars(value))
    return twin


class Results(collections.deque):
    """The queue between a worker and the strategy, which are now one thread."""

    def put(self, result, **_):
        self.append(result)

    def get(self):
        if not self:
            raise EOFError()
        return self.popleft()


def run_tasks_in_place():
    """Ansible forks for each task. Here a task works on copies of what it would change."""
    collect, current = strategy.results_thread_main, Namespace()

    @around(strategy.StrategyBase, '__init__')
    def _(init, self, *args):
        init(self, *args)
        self._final_q, current.strategy = Results(), self

    def worker(queue, variables, host, queued, context, loader, _manager, shared):
        def start():
            task = queued.copy(exclude_parent=True)
            task._parent = queued._parent
            # From 2.7 on, a delegated loop's items are kept from before the task, when unknown ones were undefined.
            own = dict(variables, _ansible_loop_cache=None)
            # The executor copies the context before it changes anything in it.
            result = TaskExecutor(host, task, own, context, None, loader, shared, queue).run()
            if 'ansible_facts' in result or 'results' in result:
                result = cPickle.loads(cPickle.dumps(result, 2))
            queue.put(TaskResult(host.name, task._uuid, result, task_fields=task.dump_attrs()))
            collect(current.strategy)
        return Namespace(start=start, is_alive=nothing, exitcode=None)

    strategy.WorkerProcess, strategy.results_thread_main = worker, nothing


def copy_facts_once():
    """A host's facts are copied and marked unsafe for every task, though few tasks change them."""
    copies = {}

    def once(compute, facts):
        if not facts:
            return compute(facts)
        if (compute, id(facts)) not in copies:
            copies[compute, id(facts)] = compute(facts), facts
        return copies[compute, id(facts)][0]

    def forget(change, *args):
        copies.clear()
        return change(*args)

    for name in ('namespace_facts', 'clean_facts', 'wrap_var'):
        around(manager, name)(once)
    for name in ('set_host_facts', 'clear_facts'):
        around(manager.VariableManager, name)(forget)


def copy_less():
    base.shallowcopy, clean.deepcopy, dataloader.copy = copy_shallow, copy_deep, Namespace(deepcopy=copy_deep)
    validate = combining._validate_mutable_mappings
    combining._validate_mutable_mappings = lambda a, b: isinstance(a, dict) and isinstance(b, dict) or validate(a, b)

    def key_of(role, dep_chain=None, include_params=True):
        # A role is asked for its variables even while it is being loaded.
        roles = [role] + (dep_chain or [])
        return tuple((one._uuid, len(one._default_vars or ()), len(one._role_vars or ())) for one in roles), include_params

    remember(Role, 'get_default_vars', key_of)
    remember(Role, 'get_vars', key_of)


def find_plugins_once():
    listed = {}

    @around(plugins.PluginLoader, 'all')
    def _(list_all, loader, *args, **options):
        key = loader, repr(args), repr(options), len(loader._extra_dirs)
        if key not in listed:
            listed[key] = list(list_all(loader, *args, **options))
        return iter(listed[key])

    remember(Templar, '_get_filters', lambda *_: len(plugins.filter_loader._extra_dirs))
    remember(Templar, '_get_tests', lambda *_: len(plugins.test_loader._extra_dirs))
    for reader in plugins.vars_loader.all():
        remember(type(reader), 'get_vars', lambda _, __, path, owners: (path, tuple((type(o), o.name) for o in owners)))


def compile_templates_once():
    def key_of(environment, source, *args, **options):
        syntax = (environment.trim_blocks, environment.lstrip_blocks, environment.variable_start_string,
                  environment.block_start_string, environment.comment_start_string)
        return source.encode('utf8') if isinstance(source, type(u'')) else source, repr((args, options, syntax))

    remember(AnsibleEnvironment, 'compile', key_of, templates)
    # A condition is compiled once more, only to look for private attributes, which guards.py keeps out of reach.
    remember(AnsibleEnvironment, '_parse', key_of)
    conditional.generate = lambda *_: ''

    def is_plain(data):
        return '{' not in data if isinstance(data, string_types) else data is None or isinstance(data, int)

    is_template, template = Templar.is_template, Templar.template
    Templar.is_template = lambda templar, data: not is_plain(data) and is_template(templar, data)
    Templar.template = lambda templar, variable, convert_bare=False, *args, **options: (
        variable if is_plain(variable) and not convert_bare else template(templar, variable, convert_bare, *args, **options))


def install():
    run_tasks_in_place()
    copy_facts_once()
    copy_less()
    find_plugins_once()
    compile_templates_once()


def compile_plays(playbook):
    """Gives each play its `blocks` for good."""
    for play in playbook.get_plays():
        play.blocks, play.role_handlers = play.compile(), play.compile_roles_handlers()

    @around(Play, 'copy')
    def _(copy_play, play):
        twin = copy_play(play)
        twin.blocks, twin.role_handlers = play.blocks, play.role_handlers
        return twin

    Play.compile = lambda play: play.blocks
    Play.compile_roles_handlers = lambda play: play.role_handlers


def load_plugins(actions):
    """Loads what each case would otherwise load for itself."""
    for kind in (plugins.filter_loader, plugins.test_loader):
        list(kind.all())
    for name in actions + ('normal', 'command', 'template'):
        plugins.action_loader.get(name, class_only=True)
    for name in ('items', 'list', 'dict'):
        plugins.lookup_loader.get(name, class_only=True)
    plugins.connection_loader.get('local', class_only=True)
    plugins.shell_loader.get('sh', class_only=True)
    plugins.strategy_loader.get('linear', class_only=True)


@contextlib.contextmanager
def saving_templates(path):
    """A case hands the templates that it compiled to the cases after it."""
    known = set(templates)
    with open(path, 'wb') as out:
        yield
        marshal.dump(dict((key, code) for key, code in templates.items() if key not in known), out)


def load_templates(path):
    with open(path, 'rb') as source:
        templates.update(marshal.load(source))
