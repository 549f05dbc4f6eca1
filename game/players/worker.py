"""Runs thinking jobs in another process, so that the caller never waits for a search or a compiler."""

import multiprocessing.connection
import os
import queue
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Generic, TypeVar

from game.ai import Watch, jit

T = TypeVar("T")
Job = Callable[[Watch], T]  # must be picklable: a module's function, or a partial of one

# A worker says how compiling went.
READY = "ready"
CACHED = "cached"
BROKEN = "broken"
# It says how a job is going.
PROGRESS = "progress"
RESULT = "result"
FAILED = "failed"

ATTEMPTS = 3  # a job that has outlived this many workers has failed
NICENESS = 5  # On a core that it must share, a worker that gives way gets about a quarter of the time.
KEEPS_STOPPING = "the process that thinks keeps stopping"


@dataclass(eq=False)
class Task(Generic[T]):
    job: Job[T]
    urgent: bool
    result: T | None = None
    error: str = ""  # why it is done without a result
    progress: float = 0.0
    done: bool = False
    cancelled: bool = False
    attempts: int = field(default=0, repr=False)

    def cancel(self) -> None:
        self.cancelled = True


def wait_for(job: Job[T]) -> Task[T]:
    """Runs a job in a thread. It is for jobs that only wait, since one that computes would slow the caller down."""
    task = Task(job, urgent=True)

    def run() -> None:
        try:
            task.result = job(Watch(lambda: task.cancelled))
        except Exception as error:
            task.error = str(error) or type(error).__name__
        task.done = True

    threading.Thread(target=run, daemon=True).start()
    return task


class Thinker:
    """Queues jobs for one worker at a time. An urgent job pushes any other aside, to be run again later."""

    def __init__(self, gives_way: bool = False) -> None:
        """A thinker that `gives_way` asks the system to run other processes first."""
        self._gives_way = gives_way
        self._worker: _Worker | None = None
        self._compiler: _Worker | None = None  # takes over once the compiled search is ready
        self._waiting: list[Task[Any]] = []
        self._running: Task[Any] | None = None
        self._numbers = count(1)
        self._number = 0  # of the running request; an answer with any other is stale

    @property
    def queue_length(self) -> int:
        """The jobs that are waiting, and the one that is running."""
        return len(self._waiting) if self._running is None else len(self._waiting) + 1

    @property
    def is_compiled(self) -> bool:
        return self._compiler is not None and self._compiler is self._worker

    def start(self) -> None:
        """Have a worker ready ahead of the first job."""
        self._worker = self._worker or _Worker(compiled=False, gives_way=self._gives_way)

    def speed_up(self) -> None:
        if self._compiler is None and jit.is_available():
            self._compiler = _Worker(compiled=True)

    def submit(self, job: Job[T], urgent: bool = False) -> Task[T]:
        task = Task(job, urgent)
        self._waiting.append(task)
        return task

    def poll(self) -> None:
        """Collect answers and hand out work. Never blocks."""
        self._waiting = [task for task in self._waiting if not task.cancelled]
        self._collect()
        running = self._running
        is_pushed_aside = running and not running.urgent and any(task.urgent for task in self._waiting)
        if running and (running.cancelled or is_pushed_aside):
            self._send(None)
            if not running.cancelled:
                self._waiting.append(running)
        if self._running is None:
            self._switch_to_compiled()
            if self._waiting:
                self._run(max(self._waiting, key=lambda task: task.urgent))

    def run_now(self, job: Job[T]) -> T:
        """Block for the job's result: in the compiled worker if that is ready and succeeds, else right here."""
        self._switch_to_compiled()
        if self._worker is None:
            return job(Watch())
        task = self.submit(job, urgent=True)
        self.poll()
        while not task.done:
            wait_for_news([self])
            self.poll()
        return job(Watch()) if task.error else task.result  # type: ignore[return-value]

    def close(self) -> None:
        for worker in {self._worker, self._compiler}:
            if worker:
                worker.stop()
        self._worker = None
        self._compiler = None

    def _switch_to_compiled(self) -> None:
        """Lets the compiled worker take over, once it is ready."""
        compiler = self._compiler
        if compiler is None or compiler is self._worker:
            return
        news = {kind: value for _, kind, value in compiler.messages()}
        if BROKEN in news:
            jit.tell_of_fault(news[BROKEN])
        elif CACHED in news:  # a fresh process compiles the next part, or loads them all from the cache
            compiler.stop()
            self._compiler = _Worker(compiled=True)
        elif READY in news:
            if self._worker:
                self._worker.stop()
            self._worker = compiler

    def _run(self, task: Task[Any]) -> None:
        self._waiting.remove(task)
        self.start()
        self._send(task)

    def _send(self, task: Task[Any] | None) -> None:
        """Any new request cancels the one before it."""
        assert self._worker
        self._running = task
        self._number = next(self._numbers)
        self._worker.send(self._number, task.job if task else None)

    def _collect(self) -> None:
        if self._worker is None:
            return
        for number, kind, value in self._worker.messages():
            if self._running and number == self._number:
                if kind == PROGRESS:
                    self._running.progress = value
                elif kind == RESULT:
                    self._finish(self._running, result=value)
                else:
                    self._finish(self._running, error=value)
        if self._worker.is_gone:
            self._replace_worker(self._worker)

    def _finish(self, task: Task[Any], result: Any = None, error: str = "") -> None:
        if not task.cancelled:
            task.result = result
            task.error = error
            task.done = True
        self._running = None

    def _replace_worker(self, gone: "_Worker") -> None:
        gone.stop()
        self._worker = None
        if gone is self._compiler:
            self._compiler = None
            self.speed_up()
        if task := self._running:
            task.attempts += 1
            if task.attempts >= ATTEMPTS:
                self._finish(task, error=KEEPS_STOPPING)
            elif not task.cancelled:
                self._waiting.insert(0, task)
        self._running = None


class _Worker:
    """The caller's end of one process."""

    def __init__(self, compiled: bool, gives_way: bool = False) -> None:
        context = multiprocessing.get_context("spawn")  # on every platform, so that they all behave alike
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, compiled, gives_way), daemon=True)
        self.is_gone = False
        try:
            _start_ignoring_ctrl_c(self._process.start)
        except OSError:
            self.is_gone = True
        far_end.close()

    def send(self, number: int, job: Job[Any] | None) -> None:
        with suppress(OSError):  # `messages` will notice
            self.pipe.send((number, job))

    def messages(self) -> list[tuple[int, str, Any]]:
        found = []
        try:
            while self.pipe.poll():
                found.append(self.pipe.recv())
        except (EOFError, OSError):
            self.is_gone = True
        return found

    def stop(self) -> None:
        self.pipe.close()
        if self._process.is_alive():
            self._process.kill()


def wait_for_news(thinkers: Iterable[Thinker]) -> None:
    """Block until one of those that have a job has a message or has died. Then `poll` has something to do."""
    if pipes := [thinker._worker.pipe for thinker in thinkers if thinker._worker and thinker._running]:
        with suppress(OSError):  # `poll` will notice
            multiprocessing.connection.wait(pipes)


def _start_ignoring_ctrl_c(start: Callable[[], None]) -> None:
    """Start a process that ignores Ctrl+C from its first instruction on. Ending it is the parent's job."""
    if threading.current_thread() is not threading.main_thread():
        return start()  # no other thread may touch signals
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        return start()
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(pipe: Any, compiled: bool, gives_way: bool) -> None:
    if gives_way and hasattr(os, "nice"):  # Windows lacks it.
        with suppress(OSError):
            os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass that on from the parent
    requests: queue.SimpleQueue[tuple[int, Job[Any] | None]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    with suppress(ConnectionError):
        if compiled:
            sys.stdout = sys.stderr  # whatever numba prints must stay out of a brain's replies
            if jit.compile_a_part():
                pipe.send((0, CACHED, None))
                return
            if fault := jit.switch_over():
                pipe.send((0, BROKEN, fault))
                return
            pipe.send((0, READY, None))
        while True:
            _answer(pipe, *requests.get(), cancelled=lambda: not requests.empty())


def _answer(pipe: Any, number: int, job: Job[Any] | None, cancelled: Callable[[], bool]) -> None:
    if job and not cancelled():
        watch = Watch(cancelled, report=lambda share: pipe.send((number, PROGRESS, share)))
        try:
            pipe.send((number, RESULT, job(watch)))
        except Exception as error:  # whatever a job does, the caller gets an answer and this worker lives on
            pipe.send((number, FAILED, str(error) or type(error).__name__))


def _listen(pipe: Any, requests: "queue.SimpleQueue[Any]") -> None:
    """Takes requests even during a search, so as to cancel it. However the parent ends, the pipe closes and we exit."""
    try:
        while True:
            requests.put(pipe.recv())
    finally:
        os._exit(0)
