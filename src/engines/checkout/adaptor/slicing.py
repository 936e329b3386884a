"""Picks out the tasks that resolve facts, and can cut a playbook down to them, in their own order and context.

Initialisation runs whole. Of the rest, every `openshift_facts` call stays, with the tasks that steer those calls and
the pre-pulls. Tasks that write a resolved value or address a node stay as probes, which report their arguments.
"""
import io
import os
import re

from ansible.playbook.block import Block

INITIALISATION = re.compile(
    r'/playbooks/init/(evaluate_groups|basic_facts|cluster_facts|version|sanity_checks)\.yml'
    r'|/playbooks/(common|byo)/openshift-cluster/'
    r'(evaluate_groups|initialize_(groups|facts|oo_option_facts|openshift_version)|sanity_checks)\.yml'
    r'|/roles/(openshift_sanitize_inventory|openshift_version|openshift_facts/tasks)/|/check_existing_config\.yml')
PULLING_ROLES = re.compile(r'/roles/(openshift_node|openshift_control_plane|etcd)/tasks/\w+\.yml')
#: By file, what the conditions of an upgrade's version checks read.
VERSION_CHECKS = {'/verify_cluster.yml': r'openshift_upgrade_target',
                  '/verify_upgrade_targets.yml': r'openshift_current_version|openshift_upgrade_min|common\.version'}
MASTER_CONFIG_LINES = re.compile(
    r'^[ -]*((?:serviceNetworkCIDR|servicesSubnet|cidr|hostSubnetLength|masterIP|masterURL|masterPublicURL): \{\{.*\}\})$',
    re.M)
OLDER_NETWORK_LINE = re.compile(r'clusterNetworkCIDR: .*')
AWAITED_POD = re.compile(r'master-(\{\{ *item *\}\}|api|etcd|controllers)-')
NODE_FILES = re.compile(r'/(node/(bootstrap-)?node-config\.yaml|KUBELET_HOSTNAME_OVERRIDE)\b')
#: These conditions read the result of a cut task, which is retried until they hold.
TAKEN_AS_MET = ('etcd_add_check.rc == 0',)

#: The probes that may lack what cut tasks would have set, and so cannot fail, by their ids.
onlookers = set()
#: The variables that cut tasks would set, in order, and for each task that stays, how many of them come before it.
cut_names, cut_before = [], {}


def steers_facts(task):
    args = task.args
    if task.action == 'set_fact':
        return 'openshift_upgrade_target' in args or 'openshift_is_bootstrapped' in args
    if task.action == 'add_host':
        return args.get('groups') in ('oo_exclude_bootstrapped_nodes', 'oo_nodes_to_upgrade')
    if task.action == 'file':
        return '/etc/ansible/facts.d' in repr(args) and args.get('state') != 'directory'
    if task.action in ('command', 'shell'):
        return re.match(r'\s*(/\w+)*/?rm\s.*/etc/ansible/facts\.d', args.get('_raw_params', ''))
    return task.action == 'fail' and any(
        file in task.get_path() and re.search(read, repr(task.get_ds().get('when')))
        for file, read in VERSION_CHECKS.items())


def pulls_image(task):
    pulls = task.action == 'docker_image' or re.search(r' (images -q|pull) ', task.args.get('_raw_params', ''))
    return pulls and PULLING_ROLES.search(task.get_path())


def copies_networks(task):
    """As masters are added to a cluster that runs them as services."""
    root, found, _ = task.get_path().partition('/playbooks/openshift-master/private/set_network_facts.yml')
    return found and not os.path.isdir(os.path.join(root, 'roles/openshift_control_plane'))


def resolves_facts(task):
    return (task.action == 'openshift_facts' or INITIALISATION.search(task.get_path()) or steers_facts(task)
            or pulls_image(task) or copies_networks(task))


def probed_arguments(task):
    """Those of a task's arguments that hold a resolved value. The others need tasks that are cut."""
    args, role = task.args, task._role
    if task.action == 'template' and args.get('src') == 'master.yaml.v1.j2':
        with io.open(os.path.join(role._role_path, 'templates', args['src']), encoding='utf8') as template:
            source = template.read()
        lines = MASTER_CONFIG_LINES.findall(source) + ([] if ' cidr: ' in source else OLDER_NETWORK_LINE.findall(source))
        return dict(src=args['src'], dest='/etc/origin/master/master-config.yaml', excerpt='\n'.join(lines))
    if task.action == 'yedit' and isinstance(args.get('edits'), list) and PULLING_ROLES.search(task.get_path()):
        edits = [edit for edit in args['edits'] if edit.get('key') == 'spec.containers[0].image']
        return edits and dict(edits=edits[:1])
    if task.action == 'oc_obj' and AWAITED_POD.match(args.get('name', '')):
        task.vars['item'] = 'api'
        return dict(name=args['name'], kind='pod', state='list')


def concerns_node(task):
    if task.action == 'set_fact':
        return 'l_nodes_to_join' in task.args
    if task.action in ('package', 'command', 'shell'):
        return re.search(r'openshift_pkg_version| drain ', repr((task.args, task.vars, task.loop)))
    if task.action in ('template', 'copy', 'file'):
        return NODE_FILES.search(repr((task.args.get('dest'), task.args.get('path'), task.loop)))
    return task.action in ('oc_csr_approve', 'oc_adm_csr', 'oc_adm_manage_node') or task.args.get('kind') == 'node'


def keep(task):
    cut_before[task._uuid] = len(cut_names)
    if task.action == 'meta' or resolves_facts(task):
        return True
    probed = probed_arguments(task)
    if probed:
        task.args, task.loop, task.loop_with, task.run_once = probed, None, None, False
    elif concerns_node(task):
        onlookers.add(task._uuid)
    else:
        cut_names.extend(list(task.args) if task.action == 'set_fact' else [task.register])
        return False
    task.register = task.notify = task.delegate_to = None
    return True


def cut_block(block):
    """True when anything but bookkeeping is left."""
    for section in ('block', 'always'):
        items = getattr(block, section) or []
        setattr(block, section, [item for item in items if (cut_block if isinstance(item, Block) else keep)(item)])
    block.rescue = []
    return any(isinstance(item, Block) or item.action != 'meta' for item in block.block + block.always)


def cut(playbook):
    for play in playbook.get_plays():
        play.blocks, play.role_handlers = [block for block in play.blocks if cut_block(block)], []
    playbook._entries = [play for play in playbook.get_plays() if play.blocks]


def was_cut(name, task):
    """Whether a task that would have set this variable before `task` was cut."""
    return name in cut_names[:cut_before.get(task._uuid, 0)]


def may_lack_inputs(task):
    """3.6 reloads its facts if a cut task has installed a package. To reload them in any case does no harm."""
    return task._uuid in onlookers or task._uuid in cut_before and task.action == 'openshift_facts' and not task.args
