#!/usr/bin/env python3
"""Prints its own name and its arguments."""

import sys

print("ars_cache_invalidate", *sys.argv[1:])
