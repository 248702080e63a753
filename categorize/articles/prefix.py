"""The label in capitals that opens a gist."""

from categorize.records.labels import TOPICS, Labels

SECTION_PREFIXES = {
    "us": "U.S.",
    "world": "WORLD",
    "finance": "FINANCE",
    "entertainment": "ENTERTAINMENT",
    "scitech": "SCIENCE",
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
    "scitech": "SCIENCE",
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
# Below this an event class is only the best of five guesses, too weak to print.
SURE_EVENT = 0.6


def gist_prefix(labels: Labels) -> str:
    """The most telling label: the owner's topic, a disaster, an event, a topic or the section."""
    chances = labels.probabilities.get("topics", {})
    topics = sorted(labels.topics, key=lambda topic: -chances.get(topic, 0.0))
    if own := [topic for topic in topics if topic not in TOPICS]:
        return own[0].upper()
    if "disasters" in topics and labels.event == "disaster":
        kinds = (DISASTER_PREFIXES[topic] for topic in topics if topic in DISASTER_PREFIXES)
        return next(kinds, "DISASTER")
    sure = labels.probabilities.get("event", {}).get(labels.event, 1.0) >= SURE_EVENT
    # The topic `politics` includes wars, so it confirms an uncertain `struggle`.
    sure = sure or (labels.event == "struggle" and "politics" in topics)
    # The class `crime` includes courts and trials, but a ruling on a policy or a clinical trial
    # must not be headed CRIME.
    lawful = labels.event == "crime" and bool({"politics", "health"} & set(topics))
    if sure and not lawful and labels.event in EVENT_PREFIXES:
        return EVENT_PREFIXES[labels.event]
    telling = SECTION_TOPICS.get(labels.section, GENERAL_TOPICS)
    fitting = (TOPIC_PREFIXES[topic] for topic in telling if topic in topics)
    own_name = labels.section.replace("-", " ").upper()
    return next(fitting, SECTION_PREFIXES.get(labels.section, own_name))
