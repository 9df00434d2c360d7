import sys

from uno_brl.cli import main

sys.exit(main())
