"""Running a Python file that a user names: a game or a bot. It has all of that user's rights."""

import sys
from functools import lru_cache
from hashlib import sha256
from os import PathLike, fsencode
from pathlib import Path
from types import CodeType, ModuleType


def import_file(path: str | PathLike[str]) -> ModuleType:
    """Run the file afresh, as a module that can import those beside it. Raises what it raises.

    The module's name follows from the path, so that its classes can be pickled to any process
    that has run the same file. No ``__pycache__`` is left behind.
    """
    file = Path(path).expanduser().resolve()
    code = _compiled(file.read_bytes(), file)
    module = ModuleType(f"cardtable_file_{sha256(fsencode(file)).hexdigest()[:12]}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))  # last, so that a random.py there hides nothing
    exec(code, vars(module))
    return module


@lru_cache(maxsize=256)  # a tournament runs each bot's file for every deal
def _compiled(source: bytes, file: Path) -> CodeType:
    return compile(source, file, "exec", dont_inherit=True)
