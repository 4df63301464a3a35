"""``python -m cardcore --hearts`` runs the console hand."""

import sys

from cardcore.console import main

sys.exit(main())
