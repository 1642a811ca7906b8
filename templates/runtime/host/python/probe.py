"""Print this interpreter's version, and which of the requirements in argv it lacks."""

import json
import re
import sys
from importlib import metadata


def is_installed(requirement: str) -> bool:
    """Only an installer can judge a range or a condition, so those count as met only in a virtual environment."""
    wanted, _, condition = requirement.partition(";")
    name, versions = re.split(r"\[.*\]|(?=[<>=!~])|$", wanted, maxsplit=1)
    try:
        version = metadata.version(name)
    except metadata.PackageNotFoundError:
        return bool(condition) and sys.prefix != sys.base_prefix
    if re.fullmatch(r"==[\w.!+-]+", versions):
        return version == versions[2:]
    return not versions or sys.prefix != sys.base_prefix


missing = [requirement for requirement in sys.argv[1:] if not is_installed(requirement)]
json.dump({"version": list(sys.version_info[:3]), "missing": missing}, sys.stdout)
