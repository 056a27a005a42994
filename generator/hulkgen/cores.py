"""How many cores a job may share its work among."""

import os

MOST_WORKERS = 61
"""Windows allows a process pool no more."""


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(MOST_WORKERS, len(affinity(0)) if affinity else os.cpu_count() or 1)
