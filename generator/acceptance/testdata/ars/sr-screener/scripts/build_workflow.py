#!/usr/bin/env python3
"""Writes a prompt for each role of a stage, and their index."""

import argparse
import json
import re
from pathlib import Path

parser = argparse.ArgumentParser()
for name in ("stage", "--work", "--config", "--emit-prompts"):
    parser.add_argument(name)
given = parser.parse_args()
models = json.loads(Path(given.config).read_text())["models"]
blocks = (Path(__file__).parent.parent / "templates/prompts.md").read_text()
folder = Path(given.emit_prompts).resolve()
folder.mkdir(parents=True, exist_ok=True)
index = []
for role, text in re.findall(r"<!-- prompt:(\w+) -->\n(.*?)\n<!-- /prompt -->", blocks, flags=re.S):
    if role.startswith("FT") != (given.stage == "ft"):
        continue
    subject = "b001"
    if given.stage == "ft":
        report = json.loads(Path(given.work, "ft_manifest.json").read_text())[0]
        subject, text = report["id"], text.replace("{{PDF}}", report["pdf"])
    file = folder / f"{role}_{subject}.txt"
    file.write_text(text)
    index.append({"label": f"{role}:{subject}@{given.stage}1", "prompt_file": str(file), "model": models[role]})
(folder / "index.json").write_text(json.dumps(index))
print("build_workflow", given.stage)
print(f'next: Workflow({{scriptPath: "{folder}"}})')
