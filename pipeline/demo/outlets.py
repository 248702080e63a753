"""The invented outlets. Each has its own markup, in `templates/outlets/<key>.html`."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Outlet:
    key: str
    name: str
    entrance: str  # The path that a reader would give to nightdesk.
    listing: tuple[str, str] | None  # The path and template of its feed or sitemap.
    article_path: str
    reporters: tuple[str, ...]
    colour: str
    picture_width: int = 960
    language: str = "en"


OUTLETS = (
    Outlet(
        key="courier",
        name="The Larkmoor Courier",
        entrance="/rss.xml",
        listing=("/rss.xml", "rss.xml"),
        article_path="/{published:%Y/%m/%d}/{slug}/",
        reporters=("Odile Farrant", "Tobias Wrenfield", "Anjali Thorncroft"),
        colour="#1d2b45",
    ),
    Outlet(
        key="post",
        name="Meridew Post",
        entrance="/atom.xml",
        listing=("/atom.xml", "atom.xml"),
        article_path="/{section}/{slug}",
        reporters=("Caspar Oyelaran", "Ilse Marchbank"),
        colour="#b8402c",
    ),
    Outlet(
        key="ledger",
        name="Tallybridge Ledger",
        entrance="/news-sitemap.xml",
        listing=("/news-sitemap.xml", "sitemap.xml"),
        article_path="/articles/{slug}.html",
        reporters=("Priya Vandersloot", "Emmett Quarrie"),
        colour="#1f6b62",
    ),
    Outlet(
        key="observer",
        name="Fennhaven Observer",
        entrance="/",
        listing=("/feed/", "rss.xml"),
        article_path="/{published:%Y/%m}/{slug}/",
        reporters=("Marisol Ketteridge", "Dov Ashgrove"),
        colour="#5b3f6b",
        picture_width=720,
    ),
    Outlet(
        key="lantern",
        name="The Quillon Lantern",
        entrance="/",
        listing=None,
        article_path="/news/{published:%Y-%m-%d}/{slug}",
        reporters=("Bex Tarrowby", "Lucian Okonjo-Pell"),
        colour="#a8600f",
    ),
    Outlet(
        key="signal",
        name="Ossery Signal",
        entrance="/feeds/latest.rss",
        listing=("/feeds/latest.rss", "rss.xml"),
        article_path="/story/{published:%y%m%d%H%M}/{slug}",
        reporters=("Hana Brightwell-Sato", "Rafe Lindqvarn"),
        colour="#23618f",
    ),
)

_GERMAN_NAMES = {
    "courier": "Lerchenmoorer Kurier",
    "post": "Merdauer Post",
    "signal": "Osserer Bote",
}
# Each borrows the markup of an English outlet.
GERMAN_OUTLETS = tuple(
    replace(outlet, name=name, reporters=("Imke Tarnholt", "Veit Ossenkamp"), language="de")
    for outlet in OUTLETS
    if (name := _GERMAN_NAMES.get(outlet.key))
)
OUTLETS_IN = {"en": OUTLETS, "de": GERMAN_OUTLETS}
