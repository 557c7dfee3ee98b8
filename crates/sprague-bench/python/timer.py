"""Holds an array of parents, and for each line of input prints its value and one call's seconds."""

import sys
import time

import numpy

import sprague

parents = numpy.fromfile(sys.argv[1], numpy.int32).astype(sys.argv[2])
for _ in sys.stdin:
    start = time.perf_counter()
    grundy = sprague.green_hackenbush_grundy(parents)
    print(grundy, time.perf_counter() - start, flush=True)
