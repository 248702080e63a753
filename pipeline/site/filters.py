"""What templates can call."""

from functools import partial

from jinja2 import Environment

from pipeline.records import Photo, story_path
from pipeline.runtime import Config
from pipeline.site import addresses, desks, layout, wording
from pipeline.site.dates import Dates
from pipeline.site.phrases import Phrases, linked


def original_of(photo: Photo, config: Config) -> str | None:
    is_linked = config.site.pictures == "link" and addresses.is_web_address(photo.url)
    return photo.url if is_linked else None


def add_filters(jinja: Environment, config: Config, phrases: Phrases, dates: Dates) -> None:
    jinja.globals.update(
        _=phrases.gettext,
        followed_names=config.follow,
        front_of=layout.front_of,
        ngettext=phrases.ngettext,
        plural=phrases.plural,
        site=config.site,
        site_address=addresses.site_address(config.site.base_url),
        words_language=phrases.locale.language,
    )
    jinja.tests.update(web_address=addresses.is_web_address)
    jinja.filters.update(
        at_sentence=addresses.at_sentence,
        clock=dates.clock,
        date_range=dates.date_range,
        diagnosis=phrases.diagnosis,
        edition_path=addresses.edition_path,
        followed_today=layout.followed_today,
        hour=dates.hour,
        in_edition=addresses.in_edition,
        label_folder=desks.label_folder,
        language_name=phrases.language_name,
        linked=linked,
        long_date=dates.long_date,
        named_outlets=partial(wording.named_outlets, phrases=phrases),
        newest_first=layout.newest_first,
        news_mark=layout.news_mark,
        other_versions=layout.other_versions,
        passages=layout.passages_in,
        picture_src=lambda photo, root: original_of(photo, config) or root + photo.path,
        sentences=layout.sentences_of,
        short_date=dates.short_date,
        shown_gist=partial(wording.shown_gist, phrases=phrases),
        story_path=story_path,
        strict_address=addresses.strict_address,
        tagged=wording.tagged,
        timeline_path=partial(addresses.timeline_path, followed=config.follow),
        topic_folder=addresses.topic_folder,
        topic_links=desks.topic_links,
        topic_name=lambda topic, typed: phrases.name(wording.topic_name(topic, typed)),
        translated_name=phrases.name,
    )
