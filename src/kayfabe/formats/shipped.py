"""Reading the YAML files that come with Kayfabe. They are UTF-8 and tested, so they need no limits or line numbers."""

from importlib.resources.abc import Traversable
from typing import Any

import yaml

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_shipped(file: Traversable) -> Any:
    return yaml.load(file.read_text(encoding="utf-8"), Loader)
