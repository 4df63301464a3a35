"""Describes the library's public surface. ``python -m tests.released.surface`` prints it."""

import dataclasses
import inspect
import json
from importlib import import_module

PACKAGES = ("cardcore", "cardcore.games", "cardcore.bots")
PROTOCOLS = ("__len__", "__iter__", "__contains__", "__getitem__", "__setitem__", "__delitem__")


def parameters(function):
    """Each parameter as ``name``, ``name=default``, ``*name`` or ``**name``."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    return [str(parameter.replace(annotation=parameter.empty)) for parameter in found]


def members(kind):
    """A class's public attributes, leaving out those that it has from Python's own types."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("cardcore")]
    names = {name for base in ours for name in vars(base)}
    if dataclasses.is_dataclass(kind):
        names |= {field.name for field in dataclasses.fields(kind)}
    return sorted(name for name in names if not name.startswith("_") or name in PROTOCOLS)


def describe():
    """Every public name and member, with its parameters if it is a function or a class."""
    found = {}
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            path, thing = f"{package.__name__}.{name}", getattr(package, name)
            is_class = inspect.isclass(thing)
            found[path] = parameters(thing) if is_class or inspect.isfunction(thing) else []
            for member in members(thing) if is_class else ():
                value = getattr(thing, member, None)
                found[f"{path}.{member}"] = parameters(value) if inspect.isroutine(value) else []
    return found


if __name__ == "__main__":
    lines = [f" {json.dumps(path)}: {json.dumps(value)}" for path, value in describe().items()]
    print("{\n" + ",\n".join(lines) + "\n}")
