import shutil
import subprocess
import sysconfig

import pytest


@pytest.fixture(scope="session")
def command():
    """Runs the `kibitzer` that was installed with the module, and gives what it prints."""
    program = shutil.which("kibitzer", path=sysconfig.get_path("scripts"))
    assert program, "the wheel installs the command"

    def run(line, text=""):
        arguments = [program, *line.split()]
        return subprocess.run(
            arguments, input=text, encoding="utf-8", capture_output=True, check=True
        ).stdout

    return run
