"""Checks that `stress --compare oj` and `icpc` give the real tools' verdicts: judges.py KIBITZER."""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import problemtools

KIBITZER = sys.argv[1]
OJ = Path(sys.executable).with_name("oj")
VALIDATOR = Path(problemtools.__file__).parent / "support" / "default_validator"
SAMPLES = Path(__file__).resolve().parents[2] / "samples"
STRAY = [
    b" ",
    b"\t",
    b"\n",
    b"\r",
    b"\r\n",
    b"\v",
    b"\f",
    b"\0",
    b"\0x",
    b"x",
    b"\xc2\xa0",
    b"\x1c",
]


def outputs(answer):
    """The answer as programs really get it nearly right, then with stray bytes."""
    yield from (answer, answer.lower(), answer.upper(), answer.strip(), b"", answer * 2)
    for line_end in (b"\r\n", b"\r", b" \n", b"\n\n", b"\r\r\n", b" "):
        yield answer.replace(b"\n", line_end)
    for space in (b"\n", b"  ", b"\t", b""):
        yield answer.replace(b" ", space)
    yield from (b"\n" + answer, b"\xef\xbb\xbf" + answer, answer.rsplit(None, 1)[0])
    choose = random.Random(1)
    for stray in STRAY:
        for place in (answer.index(b" "), len(answer) - 1, choose.randrange(len(answer) + 1)):
            yield answer[:place] + stray + answer[place:]


def stress_accepts(rule, sample, output, folder):
    flags = ["--input", sample, "--compare", rule, "--shrink-time", "0.000000001", "--out", folder]
    run = subprocess.run(
        [KIBITZER, "stress", *flags, "--", "cat", output], capture_output=True, check=False
    )
    assert run.returncode in (0, 1), run.stderr
    return run.returncode == 0


def validator_accepts(sample, output, folder):
    command = [VALIDATOR, sample, output.with_suffix(".out"), folder]
    status = subprocess.run(command, input=output.read_bytes(), check=False).returncode
    assert status in (42, 43), status
    return status == 42


def oj_verdicts(folder):
    """With `cat` as the solution, each test's input is the output to judge."""
    log = folder / "log.json"
    command = [OJ, "test", "--directory", folder / "test", "--command", "cat", "--log-file", log]
    subprocess.run(command, capture_output=True, check=False)
    return {row["testcase"]["name"]: row["status"] == "AC" for row in json.loads(log.read_text())}


def check(sample, folder):
    answer = subprocess.run([KIBITZER, "solve", sample], capture_output=True, check=True).stdout
    (folder / "test").mkdir()
    files = []
    for number, output in enumerate(outputs(answer)):
        files.append(folder / "test" / f"{number}.in")
        files[-1].write_bytes(output)
        files[-1].with_suffix(".out").write_bytes(answer)
    by_oj = oj_verdicts(folder)
    accepted = {"oj": 0, "icpc": 0}
    for file in files:
        real = {"oj": by_oj[file.stem], "icpc": validator_accepts(sample, file, folder)}
        for rule, verdict in real.items():
            assert stress_accepts(rule, sample, file, folder) == verdict, (rule, file.read_bytes())
            accepted[rule] += verdict
    assert all(0 < count < len(files) for count in accepted.values()), accepted
    print(
        f"{sample.stem}: both judges agree with stress on {len(files)} outputs; they accept {accepted}"
    )


for game in ("labyrinth", "wythoff", "jenga"):
    with tempfile.TemporaryDirectory() as scratch:
        check(SAMPLES / f"{game}.txt", Path(scratch))
