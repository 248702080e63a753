"""Hands the kept editions to the site. Overviews are cached, so old editions stay unread."""

from datetime import date

from pydantic import TypeAdapter

from pipeline.night.recovery import spare_parts
from pipeline.runtime import Config, digest_of
from pipeline.site import Overview, Part, Templates, overview_of, site_parts
from pipeline.storage import Archive

_JSON = TypeAdapter(Overview)


def site_of(archive: Archive, config: Config) -> list[Part]:
    templates = Templates(config)

    def overview(day: date, digest: str) -> Overview:
        key = digest_of("overview", templates.version, digest)
        if cached := archive.cache.get([key]):
            return _JSON.validate_json(cached[key])
        fresh = overview_of(archive.editions.of(day), digest)
        archive.cache.put({key: _JSON.dump_json(fresh)})
        return fresh

    overviews = [overview(day, digest) for day, digest in archive.editions.digests().items()]
    return [*site_parts(archive, templates, overviews), *spare_parts(archive)]
