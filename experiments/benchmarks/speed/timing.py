"""Timing things against each other on a machine whose speed drifts."""

import statistics
import time


def rates(tasks, repeats):
    """For each task, the median of each thing that it counts, per second.

    A task takes the number of the repeat. They run in turns, so a slow spell weighs on all alike.
    """
    runs = {name: [] for name in tasks}
    for repeat in range(repeats):
        for name, task in tasks.items():
            start = time.perf_counter()
            counts = task(repeat)
            seconds = time.perf_counter() - start
            runs[name].append([count / seconds for count in counts])
    return {name: [*map(statistics.median, zip(*each, strict=True))] for name, each in runs.items()}
