import runpy
from pathlib import Path

import pytest

obstacle = runpy.run_path(Path(__file__).parents[1] / ".ci/check_platform.py")["obstacle"]
GLIBC, NONE = ("glibc", "2.36"), ("", "")


@pytest.mark.parametrize(
    ("machine", "words"),
    [
        (((3, 10), "Linux", "x86_64", True, GLIBC), "Python 3.10"),
        (((3, 15), "Linux", "x86_64", True, GLIBC), "Python 3.15"),
        (((3, 12), "Linux", "x86_64", True, NONE), "Alpine"),
        (((3, 12), "Linux", "x86_64", True, ("glibc", "2.17")), "older glibc"),
        (((3, 12), "Linux", "aarch64", False, GLIBC), "32 bits"),
        (((3, 12), "FreeBSD", "amd64", True, NONE), "FreeBSD"),
        (((3, 12), "Darwin", "arm64", True, NONE, "12.7"), "macOS 12"),
        (((3, 14), "Darwin", "arm64", True, NONE, "13.6"), "3.13 or older"),
        (((3, 14), "Darwin", "x86_64", True, NONE, "15.1"), "3.13 or older"),
    ],
)
def test_make_names_what_stands_in_the_way(machine, words):
    assert words in obstacle(*machine)


def test_a_raspberry_pi_of_64_bits_and_a_mac_will_do():
    assert obstacle((3, 11), "Linux", "aarch64", True, GLIBC) is None
    assert obstacle((3, 14), "Darwin", "arm64", True, NONE, "14.0") is None
    assert obstacle((3, 13), "Darwin", "x86_64", True, NONE, "13.0") is None
