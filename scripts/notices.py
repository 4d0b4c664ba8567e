"""Prints the notices that go with a release file, from what cargo-about finds.

usage: notices.py CARGO_ABOUT TARGET MANIFEST [PART=FILE...]

They are those of that crate's dependencies and of Rust's library. Each FILE is the licence of
another part that is linked in.
"""

import json
import os
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

PREFACE = """\
Kibitzer is offered under the MIT licence or Apache-2.0, at your choice. It is built from the
parts below, each under the terms that follow its name. A release file may hold only some of them.
"""


class Notice(NamedTuple):
    part: str
    text: str


def of_file(part: str, file: Path) -> Notice:
    return Notice(part, file.read_text(encoding="utf-8"))


def of_crate(crate: dict[str, Any], licence: dict[str, Any]) -> Iterator[Notice]:
    part = f"{crate['name']} {crate['version']}"
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    # cargo-about passes over these, and over a licence whose file it does not recognise.
    starts = ("COPYRIGHT", "NOTICE") + (() if licence["source_path"] else ("LICENSE",))
    yield from (of_file(part, file) for file in files if file.name.upper().startswith(starts))
    if not licence["source_path"]:
        # This is the standard text, which names no one.
        part += f" (by {', '.join(crate['authors']) or crate['repository']})"
    yield Notice(part, licence["text"])


def of_dependencies(about: list[str], manifest: Path) -> Iterator[Notice]:
    """Those of every crate from the registry. The rest are ours or Rust's."""
    # The manifest of Rust's library needs unstable features.
    environment = {**os.environ, "RUSTC_BOOTSTRAP": "1"}
    fetch = ["cargo", "fetch", "--quiet", "--locked", f"--manifest-path={manifest}"]
    subprocess.run(fetch, env=environment, check=True)
    found = subprocess.check_output([*about, f"--manifest-path={manifest}"], env=environment)
    for licence in json.loads(found)["licenses"]:
        for crate in (use["crate"] for use in licence["used_by"] if use["crate"]["source"]):
            yield from of_crate(crate, licence)


def of_rust(about: list[str]) -> Iterator[Notice]:
    root = Path(subprocess.check_output(["rustc", "--print=sysroot"], text=True).strip())
    licences, library = root / "share/doc/rust/licenses", root / "lib/rustlib/src/rust/library"
    yield of_file("Rust's library (by The Rust Project Developers)", licences / "MIT.txt")
    yield of_file("Rust's Unicode tables", licences / "Unicode-3.0.txt")
    yield of_file("Rust's backtraces", library / "backtrace/LICENSE-MIT")
    yield of_file("Rust's compiler-builtins", library / "compiler-builtins/LICENSE.txt")
    yield from of_dependencies([*about, "--features=backtrace"], library / "std/Cargo.toml")


def show(notices: list[Notice]) -> str:
    """Each text stands once, under all the parts that have it."""
    alike: dict[str, list[Notice]] = {}
    for notice in notices:
        alike.setdefault(" ".join(notice.text.split()), []).append(notice)
    sections = [PREFACE]
    for group in alike.values():
        parts = ", ".join(sorted({notice.part for notice in group}))
        title = textwrap.fill(parts, 80, break_on_hyphens=False, break_long_words=False)
        text = "\n".join(group[0].text.splitlines()).strip("\n")
        sections.append(f"{'=' * 80}\n{title}\n{'-' * 80}\n{text}\n")
    return "\n".join(sections)


def main(program: str, target: str, manifest: str, *others: str) -> None:
    about = [program, "-Lerror", "generate", "--frozen", "--config=about.toml"]
    about += ["--format=json", f"--target={target}"]
    # The root stands for the command and the Python module together.
    ours = ["--fail", "--workspace"] if manifest == "Cargo.toml" else ["--fail"]
    named = (other.split("=", 1) for other in others)
    notices = [
        of_file("Kibitzer", Path("LICENSE-MIT")),
        *of_dependencies([*about, *ours], Path(manifest)),
        *of_rust(about),
        *(of_file(part, Path(file)) for part, file in named),
    ]
    sys.stdout.buffer.write(show(notices).encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
