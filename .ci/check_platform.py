"""Says, before pip tries, that onnxruntime has no wheel for this Python. Any Python 3 runs it."""

import platform
import sys

OLDEST, NEWEST = (3, 11), (3, 14)
OLDEST_GLIBC = (2, 28)
PLATFORMS = (
    "nightdesk needs Python 3.11 to 3.14, on 64-bit x86 or Arm, "
    "with macOS or a Linux that has glibc 2.28 or newer."
)


def obstacle(version, system, machine, is_64_bit, libc):
    if not OLDEST <= version <= NEWEST:
        return f"This is Python {version[0]}.{version[1]}. Name another: make PYTHON=python3.12"
    if not is_64_bit or machine.lower() not in ("x86_64", "amd64", "aarch64", "arm64"):
        return f"This Python is for {machine}, {64 if is_64_bit else 32} bits. Use a 64-bit system."
    name, release = libc
    is_new_glibc = name == "glibc" and tuple(map(int, release.split(".")[:2])) >= OLDEST_GLIBC
    if system == "Linux" and not is_new_glibc:
        return "This Linux has musl, as Alpine does, or an older glibc. Use the Dockerfile."
    if system not in ("Linux", "Darwin"):
        return f"This is {system}. Use the Dockerfile, or WSL on Windows."
    return None


if __name__ == "__main__":
    here = platform.system(), platform.machine(), sys.maxsize > 2**32, platform.libc_ver()
    found = obstacle(sys.version_info[:2], *here)
    if found:
        sys.exit(f"{PLATFORMS}\n{found}")
