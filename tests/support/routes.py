from django.urls import URLResolver, get_resolver, reverse


def routes(patterns=None, outer=()):
    """Every route, with an address for it in which each argument is 1."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        arguments = (*outer, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, arguments)
        else:
            yield pattern, reverse(pattern.name, kwargs=dict.fromkeys(arguments, 1))
