"""What differs in the download, where our own program takes the place of Python."""

import sys

IS_DOWNLOAD = getattr(sys, "frozen", False)
BOT_FLAG = "--be-a-bot"
