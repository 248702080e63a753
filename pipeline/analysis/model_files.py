"""Where the models' files are: a folder of the owner's, an installed package, or the cache."""

import asyncio
import logging
import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from pipeline.runtime import ModelsTable, NightdeskError, UsageError

PARSER = "en_core_web_sm-3.8.0"
PARSER_PACKAGE = "noarch/spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda"
PARSER_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
EMBEDDER = "Xenova/all-MiniLM-L6-v2"
EMBEDDER_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")

log = logging.getLogger(__name__)


def parser_folder(folders: ModelsTable) -> Path:
    if folders.parser:
        return _holding(folders.parser, ("config.cfg",), "models.parser")
    if (installed := find_spec("en_core_web_sm")) and installed.origin:
        return next(Path(installed.origin).parent.glob("en_core_web_sm-*"))
    folder = user_cache_path("nightdesk") / PARSER
    if not folder.is_dir():
        _download_parser(folder)
    return folder


def embedder_folder(folders: ModelsTable) -> Path:
    if folders.embedder:
        return _holding(folders.embedder, EMBEDDER_FILES, "models.embedder")
    folder = user_cache_path("nightdesk") / EMBEDDER.partition("/")[2]
    for name in EMBEDDER_FILES:
        if not (folder / name).is_file():
            _download_embedder(folder, name)
    return folder


def _holding(folder: Path, names: tuple[str, ...], key: str) -> Path:
    for name in names:
        if not (folder / name).is_file():
            raise UsageError(
                f"{key}: there is no {name} in {folder}. "
                "Name the model's folder, or remove the key to have the model downloaded."
            )
    return folder


def _download_parser(folder: Path) -> None:
    from rattler import Channel, Client
    from rattler.package_streaming import download_and_extract

    log.info("Downloading %s (12 MB) to %s", PARSER, folder.parent)
    url = Channel("conda-forge").base_url + PARSER_PACKAGE
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            asyncio.run(
                download_and_extract(Client(), url, Path(scratch), bytes.fromhex(PARSER_SHA256))
            )
            Path(scratch, "site-packages", "en_core_web_sm", PARSER).rename(folder)
    except Exception as error:  # rattler's errors share no base class
        if not folder.is_dir():  # Another process may have finished first.
            raise _download_failed(PARSER, "models.parser", error) from error


def _download_embedder(folder: Path, name: str) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # Read on import.
    from huggingface_hub import hf_hub_download

    log.info("Downloading %s of %s to %s", name, EMBEDDER, folder)
    try:
        hf_hub_download(EMBEDDER, name, local_dir=folder)
    except Exception as error:  # The hub passes on the errors of its HTTP client.
        raise _download_failed(EMBEDDER, "models.embedder", error) from error


def _download_failed(model: str, key: str, error: Exception) -> NightdeskError:
    return NightdeskError(
        f"The model {model} could not be downloaded: {error}. "
        f"Check the connection and run again, or set {key} to a folder that holds it."
    )
