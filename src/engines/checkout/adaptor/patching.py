"""Changes Ansible's behaviour from outside, in ways that suit every version from 2.6 to 2.9."""


def around(owner, name):
    """Decorates a replacement for `owner.name`, which gets the original as its first argument."""
    def install(replacement):
        original = getattr(owner, name)
        setattr(owner, name, lambda *args, **options: replacement(original, *args, **options))
    return install


def remember(owner, name, key_of, results=None):
    """Has `owner.name` compute its result once for each key."""
    results = {} if results is None else results

    @around(owner, name)
    def _(compute, *args, **options):
        key = key_of(*args, **options)
        if key not in results:
            results[key] = compute(*args, **options)
        return results[key]


def nothing(*_, **__):
    return None
