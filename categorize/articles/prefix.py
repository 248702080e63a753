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
EVENT_PREFIXES = {"struggle": "CONFLICT", "crime": "CRIME"}
TOPIC_PREFIXES = {
    "space": "SPACE",
    "computers": "COMPUTERS",
    "scitech": "SCI-TECH",
    "health": "HEALTH",
    "sports": "SPORTS",
    "business": "BUSINESS",
    "politics": "POLITICS",
    "people": "PEOPLE",
}
# The topics that may name a story of each section, most telling first. A prefix that
# contradicts the section above it reads as a mistake even where the topic holds.
GENERAL_TOPICS = ("people", "health", "politics", "business", "space", "computers", "scitech")
SECTION_TOPICS = {
    "finance": ("people", "business", "computers"),
    "entertainment": ("people",),
    "scitech": ("people", "space", "health", "computers", "scitech"),
    "sports": ("sports",),
}
# The chances from which a topic is printed, and an event, a kind of disaster or a section.
SURE_TOPIC, SURE = 0.65, 0.8
# It stands where no label is sure, and claims nothing.
NO_LABEL = "NEWS"


def gist_prefix(labels: Labels) -> str:
    """The most telling sure label: the owner's topic, a disaster, an event, a topic, a section."""

    def chance(question: str, name: str) -> float:
        return labels.probabilities.get(question, {}).get(name, 1.0)

    topics = sorted(labels.topics, key=lambda topic: -chance("topics", topic))
    if taught := [topic for topic in topics if topic not in TOPICS]:
        return taught[0].upper()
    sure = [topic for topic in topics if chance("topics", topic) >= SURE]
    if "disasters" in sure and labels.event == "disaster":
        return next((DISASTER_PREFIXES[t] for t in sure if t in DISASTER_PREFIXES), "DISASTER")
    # The class `crime` includes courts and trials. With one of these topics it may be a ruling on
    # a policy or an attack on a crowd, and neither CRIME nor POLITICS fits both.
    unclear = {"politics", "health"}.intersection(topics if labels.event == "crime" else ())
    if chance("event", labels.event) >= SURE and not unclear and labels.event in EVENT_PREFIXES:
        return EVENT_PREFIXES[labels.event]
    if labels.event == "struggle":  # The topic `politics` includes wars.
        unclear = {"politics"}
    for topic in SECTION_TOPICS.get(labels.section, GENERAL_TOPICS):
        if topic in topics and topic not in unclear and chance("topics", topic) >= SURE_TOPIC:
            return TOPIC_PREFIXES[topic]
    if labels.section not in SECTION_PREFIXES:  # The owner filed it there.
        return labels.section.replace("-", " ").upper()
    return (
        SECTION_PREFIXES[labels.section] if chance("section", labels.section) >= SURE else NO_LABEL
    )
