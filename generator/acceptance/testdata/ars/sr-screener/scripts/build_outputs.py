#!/usr/bin/env python3
"""Prints a methods text."""

import json
from pathlib import Path

config = json.loads(Path("screening_config.json").read_text())
lean = config["agent_type"] == "academic-research-skills:screening-reviewer-agent"
print("Screened by", config["model_labels"], "running in Claude Code", "with no web access" if lean else "")
