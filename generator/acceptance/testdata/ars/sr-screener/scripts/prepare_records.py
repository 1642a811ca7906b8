#!/usr/bin/env python3
"""Prints its own name and its arguments."""

import sys

print("prepare_records", *sys.argv[1:])
