import subprocess
import sys

import pytest

from scripts.harness import ROOT

EXAMPLE = "+QC\n+QS\np\n+3C\n+2H\n+TC\n-3C\n+2D\np\nq\n"
PRINTED = ["QC", "QS", "TC", "QC", "2D", "2H", "QS"]


def run(typed, *arguments):
    command = [sys.executable, "-m", "cardcore", *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, cwd=ROOT, check=False)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


@pytest.mark.parametrize(
    "typed",
    [
        EXAMPLE.encode(),
        EXAMPLE.swapcase().encode(),
        EXAMPLE.replace("\n", " \t\r\n ").encode("utf-8-sig"),
        EXAMPLE.replace("\n", "\r").encode(),
        EXAMPLE.encode("utf-16"),
        EXAMPLE.removesuffix("\nq\n").encode(),
        (EXAMPLE + "p\n").encode(),
    ],
    ids=["plain", "case", "windows", "old mac", "utf-16", "no q", "after q"],
)
def test_the_example(typed):
    assert run(typed, "--hearts") == (0, PRINTED, "")


def test_junk_is_ignored_in_silence():
    junk = "-\n+\n\n+C9\n+13C\n+10C\n+ 2C\n2C\n-5H\npp\nquit\n+2C +3C\n+Qſ\n+Q♠\n".encode()
    assert run(b"+AH\n" + junk + b"\xff\xfe\x00\n+2\xc3C\np\n", "--spades") == (0, ["AH"], "")


def test_a_card_may_be_held_twice():
    assert run(b"+2C\n+AD\n+2C\n+2C\n-2C\np\n", "--gofish") == (0, ["AD", "2C", "2C"], "")


@pytest.mark.parametrize(
    "arguments", [[], ["--heart"], ["hearts"], ["--help"], ["--hearts", "--hearts"]]
)
def test_anything_but_one_game_is_a_usage_error(arguments):
    status, printed, complaint = run(b"", *arguments)
    assert (status, printed) == (2, [])
    assert complaint.startswith("usage:")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a POSIX shell and /dev/full")
@pytest.mark.parametrize(
    ("redirection", "status", "complaint"),
    [
        ("<&-", 0, ""),
        (">&-", 0, ""),
        (">/dev/full", 1, "cardhand: No space left on device\n"),
        (">/dev/full 2>/dev/full", 1, ""),
        (">/dev/full 2>&-", 1, ""),
        ("0>/dev/null", 1, "cardhand: Bad file descriptor\n"),
    ],
)
def test_a_broken_stream_gives_no_traceback(redirection, status, complaint):
    command = ["sh", "-c", f'"$0" -m cardcore --hearts {redirection}', sys.executable]
    options = {"capture_output": True, "text": True, "cwd": ROOT}
    done = subprocess.run(command, input=EXAMPLE, check=False, **options)
    assert (done.returncode, done.stdout, done.stderr) == (status, "", complaint)


def test_a_reader_that_leaves_ends_it_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "cardcore", "--hearts"]
    with subprocess.Popen(command, cwd=ROOT, **pipes) as console:
        console.stdout.close()
        _, complaint = console.communicate(EXAMPLE.encode())
    assert (console.returncode, complaint) == (0, b"")
