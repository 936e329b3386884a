"""Says what lay behind an error without reading its message. Ansible wraps errors, and keeps only their text."""
import os
import sys

from ansible.errors import AnsibleError, AnsibleUndefinedVariable
from ansible.module_utils.six import string_types
from jinja2 import Undefined, UndefinedError

from patching import around
from unknowns import UnknownBetweenTasks

#: No task adds an attribute to such a value, so one that it lacks is lacking on a real host too.
PLAIN_TYPES = string_types + (list, int, float, type(None))

roots = []


def current():
    """Of the error being handled: what it came `through`, and what was `undefined` or `unknown`."""
    _, error, trace = sys.exc_info()
    cause = dict(getattr(error, 'factsim_cause', {}))
    if isinstance(error, UnknownBetweenTasks):
        cause['unknown'] = True
    if isinstance(error, (AnsibleUndefinedVariable, UndefinedError)):
        cause.setdefault('undefined', '')
    while trace:
        code, holder = trace.tb_frame.f_code, trace.tb_frame.f_locals.get('self')
        if code.co_filename.startswith(tuple(roots)):
            cause['through'] = cause.get('through', []) + [os.path.basename(code.co_filename), code.co_name]
        if isinstance(holder, Undefined):
            cause['undefined'] = u'%s' % (holder._undefined_name,)
            cause['misshapen'] = isinstance(holder._undefined_obj, PLAIN_TYPES)
        trace = trace.tb_next
    return cause


def install(root):
    roots.append(root + os.sep)

    @around(AnsibleError, '__init__')
    def _(init, error, *args, **options):
        error.factsim_cause = current()
        init(error, *args, **options)
