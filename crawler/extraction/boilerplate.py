"""Lines that sites add to their articles, known by their wording."""

import re

LABEL = re.compile(
    r"\W*(advert\w*(\W+(scroll|story|article|continue).*)?|ad|sponsored( content)?"
    r"|anzeige|werbung|publicidad|publicité|reklam\w?"
    r"|skip (past|to) .{0,40}|after \w+ promotion"
    r"|(story|article) continues.*|(continue|keep) reading.{0,30}|scroll to continue.*"
    r"|share( (this|on|the) .{0,20})?|tweet|print|e-?mail|comments?|loading|(read|show|see) more"
    r"|listen( to this \w+)?|view this post on \w+|a post shared by .*|\d+ ?min(ute)?s?( read)?"
    r"|(updated |posted )?(about )?(\d+|an?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d"
    r"|days?) ago\b.{0,20}|just now|\d\d?[:.]\d\d( ?[ap]\.?m\.?)?( \w{2,4})?)\W*",
    re.IGNORECASE,
)
POINTER = re.compile(
    r"[^\w\"“„«]*((read|see|watch)( (more|also|next|this|now))?|also (read|see|watch)"
    r"|must[- ]read|more"
    r"|related( \w+)?|recommended|don['’]t miss|more (on|from) [^:]{1,30}|tags?|filed under|topics"
    r"|lesen sie (auch|mehr)|auch (interessant|lesen)|mehr zum thema|(à )?lire aussi|lee también"
    r"|leia (também|mais)|leggi anche|lees ook|l[eæ]s (også|mere?)|baca juga|czytaj (też|także))"
    r" ?(:|\||>|»| [-–—] |$)",
    re.IGNORECASE,
)
# The next two are for text in lower case: to ignore case would cost several times as much.
REQUEST = re.compile(
    r"\W{0,3}(please )?(sign up (for|to|here|now|today)|subscribe (to|now|here|for|today)"
    r"|(click|tap) here|follow (us|[^.]{2,50} on (twitter|x|facebook|instagram|google|whatsapp))\b"
    r"|(like|find|join) us on|join our|download (the|our) [^.]{0,30}app|get in touch"
    r"|support (our|us|independent)\b|((do you )?have|got) a (news )?(story|tip)\b"
    r"|contact (us\b|the \w+ at)|for more (news|stories)|disclaimer:"
    r"|get (the latest|more|all the) [^.]{0,30}(news|stories|updates))"
)
SITE_TALK = re.compile(
    r" (?:(?:our|this) ([\w-]+ ){0,3}newsletters?\b|your inbox|all rights reserved"
    r"|we may (earn|receive) (\w+ ){0,3}commission|(?:contains?|uses?) affiliate links"
    r"|already a subscriber|become a patron\b|from us and our partners"
    r"|your browser (does not|doesn['’]t|is)|(?:enable|activate) javascript"
    r"|this site (is protected by|uses (akismet|cookies))|your (cookie|consent) (setting|prefer)"
    r"|to (view|display|see|show) this ([\w-]+ )?(content|video|embed))"
)
SENTENCE_BREAK = re.compile(r"[.!?] ")
SIGNATURE = re.compile(
    r"\W*(((additional )?reporting( and \w+)?|written|edited|writing|editing) by"
    r" (?-i:[A-Z]\S* [A-Z])|copyright (©|\(c\)|\d{4})|©"
    r"|(first |last )?(published|updated|posted)(?!.*, (the|an?|it) )( on| at|:)? .{0,15}\d"
    r"|(photos?|images?|pictures?|fotos?|featured image)( credits?| source| via)?:"
    r"|this (article|story|post) (was )?(originally|first) (appeared|published))",
    re.IGNORECASE,
)
CONTRIBUTORS = re.compile(
    r" (?:contributed (reporting|to this (report|story|article))|can be reached at"
    r"|(?:writers?|reporters?|journalists?) [A-Z].{0,120} contributed\.$)"
)
BYLINE = re.compile(r"(By|BY|Von|Par|Por) [A-Z][^.!?]{3,70}")
SECTION = re.compile(
    r"\W*((\d+ )?(comments?|responses?|kommentare)|leave a (comment|reply)|about the author"
    r"|(related|recommended|similar|latest|more|top|popular|trending)"
    r"( (articles?|stories|posts|news|content|coverage|reading|links|videos?|now|for you))?"
    r"|more( \w+){1,2} (stories|articles|coverage)"
    r"|(most (read|popular|viewed)|more (from|on|in))\b.{0,30}|read (more|next|also)|see also"
    r"|you (may|might) (also )?(like|be interested in)|editors?['’]s?['’]? picks|further reading"
    r"|mehr zum thema|das könnte sie auch interessieren|sur le même sujet|te puede interesar)\W*",
    re.IGNORECASE,
)
BIOGRAPHY = re.compile(
    r"(Dr\.? )?([A-Z][\w.'’-]* ){1,4}(is (an?|the) [^.]{0,60}\b(writer|journalist|reporter|editor"
    r"|correspondent|columnist|contributor)\b|(covers|writes (about|for|on)|reports on) )"
    r"|(The (writer|author) is|(The )?(views|opinions) expressed)"
)
ABOUT_FIRM = re.compile(r"(?:About|ABOUT) (?:the )?([A-Z][\w&.'’-]*)( [\w&.,'’-]+){0,4}:?")
FAREWELL = re.compile(
    r"(Get|Listen|Read|Watch|Catch up|Check out|Visit|Follow|Find out|Stay|Tell us|Send|Email"
    r"|Want (to|more)|For more|To (read|learn|find out) more"
    r"|What (do you think|are your|about you))\b"
    r"|[^\"“]*(\b(in the comments?|[Ll]et us know)\b|[©ⓒ])"
)
EDITORS_NOTE = re.compile(
    r"@|\b(this (article|story|post|piece|report|column)|editor|author|follow|our|we|you|your"
    r"|is an?|is the)\b",
    re.IGNORECASE,
)
REPORTED = re.compile(r"^[\"“„«]|\b(said|says|told|warned|added|urged|according to)\b")
MAX_LENGTH = 400


def is_boilerplate(text: str) -> bool:
    if len(text) > MAX_LENGTH:
        return False
    if not any(map(str.isalnum, text)) or LABEL.fullmatch(text) or BYLINE.fullmatch(text):
        return True
    if opens_other_matter(text) or POINTER.match(text):
        return True
    lower = text.lower()
    asks = any(map(REQUEST.match, SENTENCE_BREAK.split(lower))) or SITE_TALK.search(f" {lower}")
    signs = SIGNATURE.match(text) or CONTRIBUTORS.search(text, 0, 200)
    return bool(asks or signs) and not REPORTED.search(text)  # People in the news say such things.


def opens_other_matter(text: str) -> bool:
    """Is it the heading over comments or links to other articles?"""
    return len(text) < 60 and bool(SECTION.fullmatch(text))


def is_biography(text: str) -> bool:
    """At either end of an article, such a line is about its writer."""
    return bool(BIOGRAPHY.match(text[:200]))


def opens_profile(heading: str, text: str) -> bool:
    """Press releases end with `About Acme`, and then `Acme is …`."""
    about = ABOUT_FIRM.fullmatch(heading)
    return about is not None and about[1].lower() in text[:80].lower()


def is_farewell(text: str) -> bool:
    """At the end of an article, such a line speaks to the reader and not of the news."""
    return len(text) < MAX_LENGTH and bool(FAREWELL.match(text))


def is_editors_note(text: str) -> bool:
    """In italics at the end of an article, such a line is no part of the report."""
    return bool(EDITORS_NOTE.search(text[:MAX_LENGTH]))
