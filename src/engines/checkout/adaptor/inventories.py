"""Gives Ansible a case's inventory: as files for it to read, or already parsed."""
import os

from ansible.inventory.manager import InventoryManager
from ansible.module_utils._text import to_bytes, to_native
from ansible.utils.unsafe_proxy import wrap_var

import guards
from unknowns import MARK

DECODERS = dict(
    list=lambda items: [decode(item) for item in items],
    tuple=lambda items: tuple(decode(item) for item in items),
    dict=lambda pairs: dict((decode(key), decode(value)) for key, value in pairs),
    int=int, float=float, str=to_native, unsafe=wrap_var,
    unknown=lambda gap: {MARK: gap})


def decode(data):
    """JSON has too few types, so any but null, a boolean, an integer and a text comes as [type, content]."""
    return DECODERS[data[0]](data[1]) if isinstance(data, list) else data


def write_files(folder, files):
    for name, text in files.items():
        path = to_bytes(os.path.join(folder, name))
        if not os.path.isdir(os.path.dirname(path)):
            os.makedirs(os.path.dirname(path))
        with open(path, 'wb') as out:
            out.write(to_bytes(text))


def open_inventory(given, folder, loader):
    """`given` is an AdaptorInventory of ../protocol.ts. Its relative paths lie in `folder`."""
    write_files(folder, given['files'])
    sources = [os.path.join(folder, source) for source in given['sources']]
    home = os.path.normpath(os.path.join(folder, given.get('folder', '.')))
    guards.readable.extend([home] + [path if os.path.isdir(path) else os.path.dirname(path) for path in sources])
    inventory = InventoryManager(loader, sources=sources or [os.devnull])
    inventory._sources, data = sources, inventory._inventory
    for name, variables in given.get('hosts', []):
        data.add_host(name, 'all')
        data.hosts[name].vars.update(dict(inventory_dir=home, inventory_file=os.path.join(home, 'hosts')))
        for key, value in decode(variables).items():
            data.hosts[name].set_variable(key, value)
    for name, members in given.get('groups', []):
        data.add_group(name)
        for member in members:
            data.add_host(member, name)
    data.groups['all'].vars.update(decode(given.get('all', ['dict', []])))
    inventory.reconcile_inventory()
    return inventory
