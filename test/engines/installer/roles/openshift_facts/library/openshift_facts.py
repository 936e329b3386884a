import json

from ansible.module_utils.basic import AnsibleModule


def main():
    module = AnsibleModule(argument_spec=dict(label=dict(type='raw')))
    label = module.params['label']
    if label == 'crash':
        raise ValueError(label)
    with open('/etc/ansible/facts.d/openshift.fact', 'w') as out:
        json.dump(dict(common=dict(label=label)), out)
    name = module.run_command(['hostname', '-f'])[1].strip()
    module.exit_json(ansible_facts=dict(openshift=dict(common=dict(hostname=name, label=label))))
