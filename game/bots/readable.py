"""What a confined entry may read. The project's folder is left out, since a class's files often lie in it."""

import mimetypes
import os
import site
import sys
import sysconfig
import zoneinfo
from importlib.metadata import distributions
from pathlib import Path

from game.bots.scratch import python_path
from game.bots.source import PACKAGE
from game.system.folders import assets_folder

SYSTEM_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store", "/etc/ld.so.cache")
# Ordinary libraries read these, and none holds a secret.
SYSTEM_FACTS = (
    *map(str, mimetypes.knownfiles),
    *zoneinfo.TZPATH,
    *("/etc/localtime", "/etc/timezone", "/usr/share/locale"),
    *("/etc/passwd", "/etc/group", "/etc/nsswitch.conf"),  # the users' names, and never their passwords
    *("/etc/os-release", "/etc/debian_version", "/etc/lsb-release"),
    *("/etc/fonts", "/usr/share/fonts"),
    *("/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu"),
    *("/sys/fs/cgroup/cpu.max", "/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "/sys/fs/cgroup/cpu/cpu.cfs_period_us"),
)
OWN_PROCESS = "/proc/self"


def readable_paths() -> list[str | Path]:
    """The files that an entry may read, and the folders in which it may read everything. Some may not exist."""
    python = [sys.executable, f"{sys.prefix}/pyvenv.cfg", f"{sys.base_prefix}/lib", getattr(sys, "_MEIPASS", "")]
    packages = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    return [*python, *packages, PACKAGE, assets_folder(), *SYSTEM_LIBRARIES, *SYSTEM_FACTS, OWN_PROCESS]


def packages_on_python_path() -> dict[str, set[str]]:
    """The paths of the packages installed in each folder on PYTHONPATH. Anything else there may be the teacher's."""
    found = {}
    for folder in python_path():
        installed = {file.parts[0] for package in distributions(path=[folder]) for file in package.files or ()}
        if installed:
            found[folder] = {os.path.join(folder, name) for name in installed.intersection(os.listdir(folder))}
    return found
