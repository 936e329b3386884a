"""What the simulation cannot know, and whatever is computed from it."""
import jinja2
from ansible.errors import AnsibleUndefinedVariable
from ansible.module_utils.six import string_types
from ansible.template.vars import AnsibleJ2Vars

MARK = '__unknown__'
TEXT = '<unknown>'
OPENING_TAGS = ('for', 'if', 'filter')
PLAIN_TAGS = OPENING_TAGS + ('endfor', 'endif', 'endfilter', 'else', 'elif')

running = []
gaps = []


class Unknown(BaseException):
    """Not an Exception, so that Ansible's own handlers let it through."""


class UnknownBetweenTasks(AnsibleUndefinedVariable):
    """Where no task is there to take the doubt, Ansible's way with undefined values is the nearest."""


def unknown():
    return Unknown() if running else UnknownBetweenTasks('a value that the simulation cannot know')


def gap(kind, subject):
    """An unknown that a real run would know without asking the cluster, which is therefore reported."""
    task = running[-1] if running else None
    entry = dict(kind=kind, subject=subject, task=task and (task.name or task.action), path=task and task.get_path())
    if entry not in gaps:
        gaps.append(entry)
    return unknown()


def known(value):
    if isinstance(value, dict) and MARK in value:
        raise unknown() if value[MARK] is True else gap(*value[MARK])
    return value


def pieces(environment, source):
    """A template's outermost parts, each of which can be rendered alone."""
    parts, depth, previous = [''], 0, None
    for _, kind, text in environment.lex(source):
        if previous == 'block_begin' and kind == 'name':
            if text not in PLAIN_TAGS:
                return [source]
            depth += (text in OPENING_TAGS) - text.startswith('end')
        parts[-1] += text
        if depth == 0 and kind in ('data', 'variable_end', 'block_end'):
            parts.append('')
        previous = previous if kind == 'whitespace' else kind
    return parts[:-1] + [parts[-1] + '\n' * source.endswith('\n')]


def partly(templar, data):
    """Renders as much of `data` as is known."""
    def attempt(render, source):
        try:
            return render(source)
        except (Unknown, Exception):
            return None

    if isinstance(data, dict):
        return dict((key, partly(templar, value)) for key, value in data.items())
    if isinstance(data, list):
        return [partly(templar, item) for item in data]
    if not isinstance(data, string_types):
        return data
    whole = attempt(templar.template, data)
    if whole is not None:
        return whole
    parts = attempt(lambda source: pieces(templar.environment, source), data) or [data]
    return ''.join(TEXT if text is None else text for text in (attempt(templar.do_template, part) for part in parts))


def install():
    variable, attribute, item = AnsibleJ2Vars.__getitem__, jinja2.Environment.getattr, jinja2.Environment.getitem
    AnsibleJ2Vars.__getitem__ = lambda self, name: known(variable(self, name))
    jinja2.Environment.getattr = lambda self, holder, key: known(attribute(self, known(holder), key))
    jinja2.Environment.getitem = lambda self, holder, key: known(item(self, known(holder), key))
