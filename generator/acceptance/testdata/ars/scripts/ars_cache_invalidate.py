#!/usr/bin/env python3
"""Opens the cache, and prints its own name and its arguments."""

import os
import sqlite3
import sys
from pathlib import Path

cache = Path(os.environ.get("ARS_VERIFICATION_CACHE_PATH") or Path.home() / ".cache/ars/verification.db")
cache.parent.mkdir(parents=True, exist_ok=True)
sqlite3.connect(cache).execute("create table if not exists entries (key)")
print("ars_cache_invalidate", *sys.argv[1:])
