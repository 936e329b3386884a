"""Loads a playbook once, and runs each case in a fork, so that no case leaves anything for the next."""
import gc
import json
import os
import shutil
import sys
import tempfile
import traceback

from ansible.errors import AnsibleError
from ansible.inventory.manager import InventoryManager
from ansible.module_utils._text import to_text
from ansible.parsing.dataloader import DataLoader
from ansible.playbook import Playbook
from ansible.vars.manager import VariableManager

import causes
import filters
import guards
import machines
import run
import slicing
import speed
import tasks


def load(root, path, extent):
    run.set_options()
    loader = DataLoader()
    variables = VariableManager(loader, InventoryManager(loader, sources=[os.devnull]))
    playbook = Playbook.load(os.path.join(root, path), variable_manager=variables, loader=loader)
    speed.compile_plays(playbook)
    if extent == 'facts':
        slicing.cut(playbook)
    Playbook.load = staticmethod(lambda *_, **__: playbook)
    return playbook, loader, variables


def serve(scratch, answers, root, path, extent):
    def answer(data):
        answers.write(json.dumps(data, default=to_text) + '\n')
        answers.flush()

    gc.disable()
    fork = os.fork
    causes.install(root)
    filters.install(root)
    speed.install()
    tasks.install(root, extent)
    guards.install(root, scratch)
    try:
        loaded = load(root, path, extent)
    except AnsibleError as error:
        answer(dict(unloadable=to_text(error)))
        return
    speed.load_plugins(tasks.ON_CONTROL_HOST)
    machines.load_modules()
    # A case collects only its young garbage. Looking at the old would copy every page that it shares with this process.
    gc.collect()
    gc.set_threshold(20000, 1000, 1000)
    gc.enable()
    for line in iter(sys.stdin.readline, ''):
        folder = tempfile.mkdtemp()
        compiled = os.path.join(scratch, 'compiled')
        if fork() == 0:
            status = 1
            try:
                with speed.saving_templates(compiled):
                    answer(run.run_case(json.loads(line), folder, *loaded))
                status = 0
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(status)
        if os.wait()[1] != 0:
            return
        speed.load_templates(compiled)
        shutil.rmtree(folder)
