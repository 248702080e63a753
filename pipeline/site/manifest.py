"""The list, kept in the site's folder, of the files that nightdesk wrote there."""

from pathlib import Path, PurePosixPath
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ValidationError

from pipeline.runtime import NightdeskError

FILE_NAME = ".nightdesk-manifest.json"


def _inside_site(name: str) -> str:
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts or "\\" in name or not path.parts:
        raise ValueError(name)
    return name


class Written(BaseModel):
    stamp: str  # Of all that the files were made from. Empty while they are being replaced.
    files: list[Annotated[str, AfterValidator(_inside_site)]]
    size: int = 0  # Of the files together, in bytes.


class Manifest(BaseModel):
    version: Literal[1] = 1
    fiction: bool = False
    parts: dict[str, Written] = {}

    def files(self) -> set[str]:
        return {name for part in self.parts.values() for name in part.files}


def read_manifest(output: Path) -> Manifest:
    path = output / FILE_NAME
    try:
        return Manifest.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return Manifest()
    except ValidationError:
        raise NightdeskError(
            f"{path} is damaged or from a newer nightdesk, so the site was left as it is. "
            "Publish to an empty folder with --output: the archive holds every edition."
        ) from None
