"""How many processes this machine, or the container or service that we run in, has room for."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

MEGABYTE = 1 << 20
# Left for the window's articles, and for whatever else the machine does.
SPARE_MEGABYTES = 500


def room_for(megabytes: int, root: Path = Path("/")) -> int:
    """The number of processes of this size, this one among them, that can all be busy."""
    fitting = (available_bytes(root) // MEGABYTE - SPARE_MEGABYTES) // megabytes
    return max(1, min(usable_cores(root), fitting))


def usable_cores(root: Path) -> int:
    counts = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()]
    for group in _groups(root, "cpu"):
        old = _numbers(group / "cpu.cfs_quota_us") + _numbers(group / "cpu.cfs_period_us")
        if len(quota := _numbers(group / "cpu.max") or old) == 2:
            counts.append(round(quota[0] / quota[1]))
    return min(count or 1 for count in counts)


def available_bytes(root: Path) -> int:
    """Where the system does not say, as on macOS, half of its memory is taken to be free."""
    free = [1024 * kilobytes for kilobytes in _numbers(root / "proc/meminfo", "MemAvailable:")]
    free = free or [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2]
    for group in _groups(root, "memory"):
        used = _numbers(group / "memory.current") + _numbers(group / "memory.usage_in_bytes")
        # Files that were read a while ago count as used, but give way.
        taken = sum(used) - sum(_numbers(group / "memory.stat", "(?:total_)?inactive_file")[-1:])
        for name in ("memory.max", "memory.high", "memory.limit_in_bytes"):
            free += [limit - taken for limit in _numbers(group / name)]
    return min(free)


def _groups(root: Path, controller: str) -> Iterator[Path]:
    """The folders of our control group and of those above it, in either version of cgroups."""
    for line in _text(root / "proc/self/cgroup").splitlines():
        _, controllers, name = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            leaf = Path(name.lstrip("/"))
            top = root / "sys/fs/cgroup" / (controller if controllers else "")
            yield from (top / group for group in (leaf, *leaf.parents))


def _numbers(path: Path, label: str = "") -> list[int]:
    """Those in a file, or after a label. No limit is written "max" or -1, which are left out."""
    before = rf"(?m)^{label} +" if label else r"(?<!\S)"
    return [int(digits) for digits in re.findall(before + r"(\d+)", _text(path))]


def _text(path: Path) -> str:
    try:
        return path.read_text()
    except OSError:
        return ""
