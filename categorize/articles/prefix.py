"""The label in capitals that opens a gist."""

from categorize.records.labels import TOPICS, Labels

SECTION_PREFIXES = {
    "us": "U.S.",
    "world": "WORLD",
    "finance": "FINANCE",
    "entertainment": "ENTERTAINMENT",
    "scitech": "SCI-TECH",
    "sports": "SPORTS",
}
DISASTER_PREFIXES = {
    "earthquake": "EARTHQUAKE DISASTER",
    "flood": "FLOOD DISASTER",
    "storm": "WEATHER DISASTER",
}
EVENT_PREFIXES = {"struggle": "CONFLICT", "crime": "CRIME", "disaster": "DISASTER"}
TOPIC_PREFIXES = {
    "space": "SPACE",
    "computers": "COMPUTERS",
    "scitech": "SCI-TECH",
    "health": "HEALTH",
    "sports": "SPORTS",
    "arts": "ARTS",
    "business": "BUSINESS",
    "politics": "POLITICS",
    "people": "PEOPLE",
}
# The topics that may name a story of each section, most telling first. A prefix that
# contradicts the section above it reads as a mistake even where the topic holds.
GENERAL_TOPICS = ("people", "health", "politics", "business", "space", "computers", "scitech")
SECTION_TOPICS = {
    "finance": ("people", "business", "computers"),
    "entertainment": ("people", "arts"),
    "scitech": ("people", "space", "health", "computers", "scitech"),
    "sports": ("sports",),
}
# The chances from which a label is printed. Below them the section's stands, which misleads nobody.
SURE, SURE_CRIME = 0.65, 0.85


def gist_prefix(labels: Labels) -> str:
    """The most telling label: the owner's topic, a disaster, an event, a topic or the section."""
    chances = labels.probabilities.get("topics", {})
    topics = sorted(labels.topics, key=lambda topic: -chances.get(topic, 0.0))
    if own := [topic for topic in topics if topic not in TOPICS]:
        return own[0].upper()
    if "disasters" in topics and labels.event == "disaster":
        kinds = (DISASTER_PREFIXES[topic] for topic in topics if topic in DISASTER_PREFIXES)
        return next(kinds, "DISASTER")
    chance = labels.probabilities.get("event", {}).get(labels.event, 1.0)
    # The topic `politics` includes wars, so it confirms a `struggle` that is likelier than not.
    confirmed = labels.event == "struggle" and "politics" in topics and chance > 0.5
    sure = confirmed or chance >= (SURE_CRIME if labels.event == "crime" else SURE)
    # The class `crime` includes courts and trials. With one of these topics it may be a ruling on
    # a policy or an attack on a crowd, and neither CRIME nor POLITICS fits both.
    unclear = {"politics", "health"}.intersection(topics if labels.event == "crime" else ())
    if sure and not unclear and labels.event in EVENT_PREFIXES:
        return EVENT_PREFIXES[labels.event]
    topics = [topic for topic in topics if chances.get(topic, 1.0) >= SURE and topic not in unclear]
    telling = SECTION_TOPICS.get(labels.section, GENERAL_TOPICS)
    fitting = (TOPIC_PREFIXES[topic] for topic in telling if topic in topics)
    own_name = labels.section.replace("-", " ").upper()
    return next(fitting, SECTION_PREFIXES.get(labels.section, own_name))
