"""Says, before pip tries, that onnxruntime has no wheel for this Python. Any Python 3 runs it."""

import platform
import sys

OLDEST, NEWEST = (3, 11), (3, 14)
OLDEST_GLIBC, OLDEST_MACOS = (2, 28), 13
PLATFORMS = (
    "nightdesk needs Python 3.11 to 3.14, on 64-bit x86 or Arm, "
    "with macOS 13 or newer, or a Linux that has glibc 2.28 or newer."
)


def obstacle(version, system, machine, is_64_bit, libc, macos=""):
    if not OLDEST <= version <= NEWEST:
        return f"This is Python {version[0]}.{version[1]}. Name another: make PYTHON=python3.12"
    if not is_64_bit or machine.lower() not in ("x86_64", "amd64", "aarch64", "arm64"):
        return f"This Python is for {machine}, {64 if is_64_bit else 32} bits. Use a 64-bit system."
    name, release = libc
    is_new_glibc = name == "glibc" and tuple(map(int, release.split(".")[:2])) >= OLDEST_GLIBC
    if system == "Linux" and not is_new_glibc:
        return "This Linux has musl, as Alpine does, or an older glibc. Use the Dockerfile."
    # Some builds of Python report any macOS from 11 on as 10.16.
    major = int(macos.partition(".")[0]) if macos not in ("", "10.16") else 99
    if major < OLDEST_MACOS:
        return f"This is macOS {major}. Use the Dockerfile."
    if system == "Darwin" and version == NEWEST and (machine != "arm64" or major == OLDEST_MACOS):
        return "On this Mac it must be Python 3.13 or older. Name one: make PYTHON=python3.13"
    if system not in ("Linux", "Darwin"):
        return f"This is {system}. Use the Dockerfile, or WSL on Windows."
    return None


if __name__ == "__main__":
    here = platform.system(), platform.machine(), sys.maxsize > 2**32, platform.libc_ver()
    found = obstacle(sys.version_info[:2], *here, platform.mac_ver()[0])
    if found:
        sys.exit(f"{PLATFORMS}\n{found}")
