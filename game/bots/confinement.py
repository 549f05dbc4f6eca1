"""Keeps a tournament's entry, and whatever it starts, away from the teacher's files, programs and network.

Landlock decides which files a process may touch. A seccomp filter refuses the calls that Landlock does not cover.
"""

import errno
import importlib
import multiprocessing
import os
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.bots.readable import OWN_PROCESS, packages_on_python_path, readable_paths
from game.bots.scratch import python_path
from game.bots.source import PACKAGE

OLDEST_LANDLOCK = 3  # an older one lets any file be emptied
GUARDS_LOCAL_SOCKETS = 9  # the first Landlock that keeps a process from other programs' sockets
DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")

# These change a file without opening it. They seem to succeed, so that shutil.copy() works in the scratch folder.
IGNORED_CALLS = (
    *("chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat", "utime", "utimes", "utimensat"),
    *("futimesat", "setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr"),
    *(452, 463, 466, 469),  # fchmodat2, setxattrat, removexattrat and file_setattr, which an older library cannot name
)
REFUSED_CALLS = (
    *("setsid", "setpgid"),  # a process that left its group would outlive the game
    *("setpriority", "ioprio_set", "sched_setscheduler", "sched_setparam", "sched_setattr"),
    *("shmget", "shmat", "shmctl", "semget", "semop", "semtimedop", "semctl", "msgget", "msgsnd", "msgrcv", "msgctl"),
    *("mq_open", "mq_unlink", "keyctl", "add_key", "request_key"),
    "io_uring_setup",  # its requests pass by this filter
)
OWN_PROCESS_CALLS = ("prlimit64", "sched_setaffinity")  # their first argument is a process, and 0 is the caller


def why_unavailable() -> str:
    """What this computer lacks to confine a process, if anything. Only a trial shows that it works."""
    if sys.platform != "linux":
        return "that takes Linux"
    import landlockpy

    with suppress(OSError):  # a container may forbid the question
        if landlockpy.abi_version() >= OLDEST_LANDLOCK:
            try:
                import pyseccomp  # noqa: F401
            except RuntimeError:
                return "the library libseccomp is not installed"
            return ""
    return "that takes Linux 6.2 or newer, with Landlock"


def confine(scratch: Path) -> None:
    """Confines this process for good. It holds only for threads that start later, so call it before there are two."""
    adapt_multiprocessing()
    _prepare_child_pythons(scratch / "python")
    _filter_calls()
    _restrict_files(scratch)
    importlib.invalidate_caches()  # they list folders that are now closed


def adapt_multiprocessing() -> None:
    from game.bots.semaphores import keep_in_temporary_folder

    keep_in_temporary_folder()
    if multiprocessing.get_all_start_methods()[0] == "forkserver":  # the default from Python 3.14, which needs a socket
        default: Any = multiprocessing.context._default_context
        default._default_context = multiprocessing.get_context("spawn")


def _prepare_child_pythons(folder: Path) -> None:
    """A Python that the entry starts cannot read the project's folder, and needs the adapted multiprocessing too."""
    folder.mkdir()
    (folder / PACKAGE.name).symlink_to(PACKAGE)
    (folder / "sitecustomize.py").write_text(f"import {__name__}\n{__name__}.adapt_multiprocessing()", encoding="ascii")
    os.environ["PYTHONPATH"] = os.pathsep.join([str(folder), *python_path()])


def _restrict_files(scratch: Path) -> None:
    """The ruleset also refuses TCP, UDP, signals and other programs' sockets, as far as the kernel knows how."""
    from landlockpy import AccessFS, Ruleset, Scope

    os.open(OWN_PROCESS, os.O_PATH)  # it stays open, or the kernel may forget this folder together with its rule
    readable = readable_paths()
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as ruleset:
        for folder, packages in packages_on_python_path().items():
            ruleset.allow_path(folder, AccessFS.READ_DIR)
            readable += packages
        for path in filter(os.path.exists, readable):
            listing = AccessFS.READ_DIR if os.path.isdir(path) else AccessFS.NONE
            ruleset.allow_path(path, AccessFS.READ_FILE | AccessFS.EXECUTE | listing)
        for device in DEVICES:
            ruleset.allow_path(device, AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.TRUNCATE)
        ruleset.allow_path(scratch, ruleset.handled_fs & ~(AccessFS.MAKE_CHAR | AccessFS.MAKE_BLOCK))
        ruleset.restrict()


def _filter_calls() -> None:
    import landlockpy
    import pyseccomp as seccomp

    calls = seccomp.SyscallFilter(seccomp.ALLOW)
    refuse = seccomp.ERRNO(errno.EPERM)
    for call in IGNORED_CALLS:
        calls.add_rule(seccomp.ERRNO(0), call)
    for call in REFUSED_CALLS:
        calls.add_rule(refuse, call)
    for call in OWN_PROCESS_CALLS:
        calls.add_rule(refuse, call, seccomp.Arg(0, seccomp.NE, 0))
    if landlockpy.abi_version() >= GUARDS_LOCAL_SOCKETS:  # multiprocessing.Manager needs one of its own
        calls.add_rule(refuse, "socket", seccomp.Arg(0, seccomp.NE, socket.AF_UNIX))
    else:
        calls.add_rule(refuse, "socket")
    calls.load()
