"""``python -m cardcore.cardbot`` is the ``cardbot`` command."""

import sys

from cardcore.cardbot.command import main

sys.exit(main())
