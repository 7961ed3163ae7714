"""Names the machine that the figures are from."""

import os
import platform
import re
from pathlib import Path

from figures.table import Table


def describe() -> Table:
    model = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    processor = model[1] if model else platform.machine()
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    return Table(["Processor", "Cores", "System"], [[processor, len(os.sched_getaffinity(0)), system]])
