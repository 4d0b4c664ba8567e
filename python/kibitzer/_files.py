"""Writing a file whole or not at all."""

import os
import secrets
from pathlib import Path
from typing import final


@final
class Draft:
    """Fill `path`, then `keep` it. A link is followed, and a device or a pipe is its own draft."""

    def __init__(self, target: str | os.PathLike[str]) -> None:
        self.path = self._target = Path(target)
        if self.path.is_file() or not self.path.exists():
            self._target = Path(os.path.realpath(target))
            mode = self._target.stat().st_mode & 0o777 if self._target.exists() else 0o666
            self.path = self._target.with_name(f".kibitzer-{secrets.token_hex(6)}")
            try:
                self.path.touch(mode, exist_ok=False)
            except OSError as error:
                error.filename = os.fspath(target)
                raise

    def keep(self) -> None:
        if self.path != self._target:
            self.path.replace(self._target)

    def __enter__(self) -> "Draft":
        return self

    def __exit__(self, *_: object) -> None:
        if self.path != self._target:
            self.path.unlink(missing_ok=True)
