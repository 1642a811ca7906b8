#!/usr/bin/env python3
"""Prints its own name and its arguments."""

import sys

print("run_ledger", *sys.argv[1:])
