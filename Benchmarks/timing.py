"""Times whole processes, and formats what was measured."""
import os
import statistics
import subprocess
import time
from dataclasses import dataclass
from typing import Callable, Optional, Sequence


@dataclass
class Run:
    seconds: float
    megabytes: Optional[float] = None


def process(command: Sequence[object]) -> Run:
    """Runs a command under GNU time: a child of this process would inherit its peak memory."""
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed: {done.stderr.strip()}")
    return Run(seconds, int(done.stderr.split()[-1]) / 1024)


def brief(command: Sequence[object]) -> Run:
    """Runs a command by itself, where starting GNU time would be a large part of the figure."""
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), check=True)
    return Run(time.perf_counter() - start)


def self_timed(command: Sequence[object], tries: int = 3) -> Run:
    """Runs a command that prints its own seconds, which leave out its interpreter's start-up."""
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], capture_output=True, text=True)
    # libvips's sequential access now and then loses a race between its threads.
    if "out of order read" in done.stderr and tries > 1:
        return self_timed(command, tries - 1)
    if done.returncode:
        raise RuntimeError(f"{command[1]} failed: {done.stderr.strip()}")
    return Run(float(done.stdout), int(done.stderr.split()[-1]) / 1024)


def in_turns(contenders: dict[str, Callable[[], Run]], rounds: int, seconds_each: float = 8) -> dict[str, Run]:
    """The median of each contender. Taking turns spreads the machine's moods over all of them."""
    runs: dict[str, list[Run]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, contender in contenders.items():
            if sum(run.seconds for run in runs[name]) < seconds_each:
                runs[name].append(contender())
    return {
        name: Run(statistics.median(run.seconds for run in taken), max(run.megabytes or 0 for run in taken))
        for name, taken in runs.items()
    }


def milliseconds(run: Optional[Run]) -> str:
    return "" if run is None else f"{run.seconds * 1000:.{1 if run.seconds < 0.02 else 0}f} ms"


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(str(cell).replace("|", "\\|") for cell in row) + " |", flush=True)


def hardware() -> str:
    with open("/proc/cpuinfo", encoding="utf-8") as file:
        names = [line.split(":")[1].strip() for line in file if line.startswith("model name")]
    return f"{len(os.sched_getaffinity(0))} cores of {names[0] if names else 'an unnamed processor'}"
