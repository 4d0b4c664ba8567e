"""Maturin's build backend, with the native `kibitzer` command added to the wheel.

Maturin packs a module or a command, but not both. A script that called into the module would
make every run of the command wait for Python to start.
"""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import maturin
from maturin import build_sdist, prepare_metadata_for_build_wheel

__all__ = ["build_editable", "build_sdist", "build_wheel", "prepare_metadata_for_build_wheel"]

if not shutil.which("cargo"):
    raise SystemExit("Building Kibitzer from source needs Rust. A built wheel needs none.")

# What pyproject.toml names as `data`. Maturin wants it to exist, even for metadata.
DATA = Path("target/wheel-data")
DATA.mkdir(parents=True, exist_ok=True)


def add_command() -> None:
    root = DATA.with_name("wheel-command")
    install = ["cargo", "install", "--locked", "--force", "--no-track", "--path", "."]
    subprocess.run([*install, "--root", str(root)], check=True)
    shutil.copytree(root / "bin", DATA / "scripts", dirs_exist_ok=True)


def build_wheel(
    wheel_directory: str,
    config_settings: Mapping[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    add_command()
    return maturin.build_wheel(wheel_directory, config_settings, metadata_directory)


def build_editable(
    wheel_directory: str,
    config_settings: Mapping[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    add_command()
    return maturin.build_editable(wheel_directory, config_settings, metadata_directory)
