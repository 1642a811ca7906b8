#!/usr/bin/env python3
"""Prints its own name and its arguments."""

import sys

print("ars_mark_read", *sys.argv[1:])
