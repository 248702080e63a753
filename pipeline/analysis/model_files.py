"""Where the models' files are: a folder of the owner's, an installed package, or the cache."""

import json
import shutil
from collections.abc import Callable
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from pipeline.analysis import bert, dinov2
from pipeline.analysis.downloads import CondaModel, HubModel, cached_folder, sha256
from pipeline.runtime import ModelsTable, UsageError

TOKENIZER, ENGLISH_GRAPH = "tokenizer.json", "onnx/model_quantized.onnx"
CHECKSUM = ".sha256"

PARSERS = {
    "en": CondaModel(
        "en_core_web_sm",
        "3.8.0",
        12_733_133,
        "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
        "7eb475cc0deb930f03262d56c8cd0024844b4bd2451b9e08aba86f0339d38649",
    ),
    "de": CondaModel(
        "de_core_news_sm",
        "3.8.0",
        14_094_503,
        "5b21a34874c4b6c77b34f3df43e5c95c6215551d92961ddaaf208f4887ab9dfc",
        "6933d7008076ed7365cf4a983cfb8dcffca7788cd4084436cfd8c1cac117bc3f",
    ),
}
# For any other language. It finds names, and parses nothing.
NAME_FINDER = CondaModel(
    "xx_ent_wiki_sm",
    "3.8.0",
    9_981_808,
    "f81ff07a6519e196ff787ecf994ddc613ede0d728347d2ee70035b595a507693",
    "35261b5c98996f9716b3b7a2d6db84b61f3a6d422d67c1db63e765268dff4b8d",
)
ENGLISH_EMBEDDER = HubModel(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    23,
    {
        TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        ENGLISH_GRAPH: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
)
MULTILINGUAL_EMBEDDER = HubModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    480,
    {
        TOKENIZER: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        "config.json": "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
        "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
)
VISION = HubModel(
    "facebook/dinov2-small",
    "ed25f3a31f01632728cabb09d1542f84ab7b0056",
    88,
    {
        "config.json": "1809f83e3bdb1609a501a610ad4a742f4fd8ae44d72ca4aa0df52d1f2ac8628d",
        "model.safetensors": "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
    },
)


def embedder_for(folders: ModelsTable, languages: tuple[str, ...]) -> HubModel:
    """A folder that the owner names decides, so that nothing is downloaded in its place."""
    if folders.embedder and (folders.embedder / ENGLISH_GRAPH).is_file():
        return ENGLISH_EMBEDDER
    return ENGLISH_EMBEDDER if languages == ("en",) else MULTILINGUAL_EMBEDDER


def english_embedder_folder(folders: ModelsTable) -> Path:
    model = ENGLISH_EMBEDDER
    if folders.embedder:
        return _holding(folders.embedder, tuple(model.files), "models.embedder")
    return cached_folder(Path(model.name).name, "models.embedder", model.is_in, model.download)


def multilingual_embedder_folder(folders: ModelsTable) -> Path:
    def convert(source: Path, folder: Path) -> None:
        bert.convert(source, folder)
        shutil.copyfile(source / TOKENIZER, folder / TOKENIZER)

    return _converted(MULTILINGUAL_EMBEDDER, folders.embedder, "models.embedder", convert)


def vision_folder(folders: ModelsTable) -> Path:
    return _converted(VISION, folders.vision_folder, "models.vision_folder", dinov2.convert)


def _converted(
    model: HubModel, given: Path | None, key: str, convert: Callable[[Path, Path], None]
) -> Path:
    """A folder that holds the model as converted. The download is not kept."""

    def fill(folder: Path) -> None:
        source = given or folder.with_name("source")
        if not given:
            model.download(source)
        elif not model.is_in(given):
            raise ValueError(f"the files in {given} are damaged, or are not those of {model.name}")
        convert(source, folder)
        (folder / CHECKSUM).write_text(sha256(folder))

    if given:
        _holding(given, tuple(model.files), key)
    return cached_folder(Path(model.name).name, key, _is_as_written, fill)


def parser_folder(folders: ModelsTable, language: str = "en") -> Path | None:
    """None if the language has to do without."""
    if installed := own_parser(folders, language):
        return installed
    # An owner who names a folder may have no connection, and only English cannot do without.
    if folders.parser and language != "en":
        return None
    model = PARSERS.get(language, NAME_FINDER)
    return cached_folder(model.name, "models.parser", model.is_in, model.download)


def own_parser(folders: ModelsTable, language: str) -> Path | None:
    """The model that the owner named or installed for this language."""
    if folders.parser and _language_of_parser(folders.parser) == language:
        return folders.parser
    # The English rules and weights were made with one model.
    wanted = PARSERS["en"].module if language == "en" else f"{language}_"
    for name in sorted(entry_points(group="spacy_models").names):
        if name.startswith(wanted) and (found := find_spec(name)) and found.origin:
            return next(Path(found.origin).parent.glob(f"{name}-*"), None)
    return None


def _language_of_parser(folder: Path) -> str:
    _holding(folder, ("config.cfg", "meta.json"), "models.parser")
    try:
        return json.loads((folder / "meta.json").read_bytes())["lang"]
    except (ValueError, KeyError, TypeError):
        raise UsageError(f"models.parser: the meta.json in {folder} names no language.") from None


def _is_as_written(folder: Path) -> bool:
    checksum = folder / CHECKSUM
    return checksum.is_file() and checksum.read_bytes() == sha256(folder).encode()


def _holding(folder: Path, names: tuple[str, ...], key: str) -> Path:
    for name in names:
        if not (folder / name).is_file():
            raise UsageError(
                f"{key}: there is no {name} in {folder}. "
                "Name the model's folder, or remove the key to have the model downloaded."
            )
    return folder
