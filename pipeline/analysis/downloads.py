"""Pinned downloads into the user's cache. A folder there is whole, or it is fetched again."""

import asyncio
import hashlib
import logging
import os
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from pipeline.runtime import NightdeskError, Stages

SILENT_SECONDS = 60

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class HubModel:
    """Files of one commit at the Hugging Face Hub, each with its SHA-256."""

    name: str
    commit: str
    megabytes: int
    files: Mapping[str, str]

    def is_in(self, folder: Path) -> bool:
        return all(sha256(folder / name) == wanted for name, wanted in self.files.items())

    def download(self, folder: Path) -> None:
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # Read on import.
        from huggingface_hub import hf_hub_download

        log.info("Downloading %s (%d MB)", self.name, self.megabytes)
        for name in self.files:
            # The hub's client shows its own bar, and gives up on a silent server.
            hf_hub_download(self.name, name, revision=self.commit, local_dir=folder)
            _check(name, sha256(folder / name), self.files[name])


@dataclass(frozen=True)
class CondaModel:
    """A spaCy model from conda-forge, with the SHA-256 of its package and of its unpacked files."""

    module: str
    version: str
    size: int
    package_sha256: str
    folder_sha256: str

    @property
    def name(self) -> str:
        return f"{self.module}-{self.version}"

    def is_in(self, folder: Path) -> bool:
        return sha256(folder) == self.folder_sha256

    def download(self, folder: Path) -> None:
        from rattler import Channel
        from rattler.package_streaming import extract

        log.info("Downloading %s (%d MB)", self.name, self.size // 10**6)
        package = folder.with_name(f"spacy-model-{self.name}-pyhd8ed1ab_0.conda")
        url = f"{Channel('conda-forge').base_url}noarch/{package.name}"
        with (stages := Stages()).stage("download"):
            package.write_bytes(asyncio.run(_fetch(url, _Meter(self.size, stages))))
        _check(package.name, sha256(package), self.package_sha256)
        extract(package, unpacked := folder.with_name("unpacked"))
        (unpacked / "site-packages" / self.module / self.name).replace(folder)


class _Meter(BytesIO):
    def __init__(self, size: int, stages: Stages) -> None:
        self._size, self._stages = size, stages

    def write(self, chunk: bytes, /) -> int:  # type: ignore[override]
        if self.tell() + len(chunk) > self._size:
            raise ValueError("the server sent more than the model holds")
        self._stages.advance(self.tell() + len(chunk), self._size)
        return super().write(chunk)


async def _fetch(url: str, meter: _Meter) -> bytes:
    from rattler import Client
    from rattler.package_streaming import download_to_writer

    download = asyncio.ensure_future(download_to_writer(Client(), url, meter))
    while not download.done():
        before = meter.tell()
        await asyncio.wait([download], timeout=SILENT_SECONDS)
        if not download.done() and meter.tell() == before:
            raise TimeoutError(f"the server was silent for {SILENT_SECONDS} seconds")
    download.result()
    return meter.getvalue()


def cached_folder(
    name: str, key: str, is_whole: Callable[[Path], bool], fill: Callable[[Path], None]
) -> Path:
    """The model's folder, filled aside and then renamed. `key` lets the owner name another."""
    folder = user_cache_path("nightdesk") / name
    if is_whole(folder):
        return folder
    scratch = folder.with_name(f"{name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{name}.lock")):
            if is_whole(folder):  # Another process was first.
                return folder
            if folder.exists():
                log.warning("%s is damaged, and is fetched again.", folder)
            try:
                shutil.rmtree(scratch, ignore_errors=True)
                (draft := scratch / "model").mkdir(parents=True)
                fill(draft)
                shutil.rmtree(folder, ignore_errors=True)
                draft.rename(folder)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
    except Exception as error:  # The errors of the two clients share no base class.
        raise NightdeskError(
            f"The model {name} could not be fetched into {folder.parent}: {error}. Check the "
            f"connection and the disk and run again, or set {key} to a folder that holds it."
        ) from error
    return folder


def sha256(path: Path) -> str:
    """Of a file, or of the names and contents of a folder's files, hidden ones aside."""
    if path.is_dir():
        files = sorted(file.relative_to(path).as_posix() for file in path.rglob("[!.]*"))
        listed = "".join(
            f"{name} {sha256(path / name)}\n" for name in files if (path / name).is_file()
        )
        return hashlib.sha256(listed.encode()).hexdigest()
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def _check(name: str, found: str, wanted: str) -> None:
    if found != wanted:
        raise ValueError(f"what came as {name} is not that file (its checksum differs)")
