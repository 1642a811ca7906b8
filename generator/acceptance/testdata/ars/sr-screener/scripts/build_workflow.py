#!/usr/bin/env python3
"""Prints its own name and its arguments."""

import sys

print("build_workflow", *sys.argv[1:])
