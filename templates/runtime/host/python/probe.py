"""Print this interpreter's version, and which of the pinned requirements in argv it lacks."""

import json
import re
import sys
from importlib import metadata


def is_installed(requirement: str) -> bool:
    name = re.split(r"[\[=]", requirement)[0]
    try:
        return metadata.version(name) == requirement.partition("==")[2]
    except metadata.PackageNotFoundError:
        return False


missing = [requirement for requirement in sys.argv[1:] if not is_installed(requirement)]
json.dump({"version": list(sys.version_info[:3]), "missing": missing}, sys.stdout)
