"""``cardbot tournament``. Start with ``command.py``, and then ``schedule.py``."""
