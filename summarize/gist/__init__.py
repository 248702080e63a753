"""A story's gist of noun phrases, and its people, organizations and places."""

from summarize.gist.entities import entities_of
from summarize.gist.recurring import recurring_gist
from summarize.gist.roles import roles_of, wanted_roles
from summarize.gist.selection import gist_of
from summarize.gist.spelling import Spelling

__all__ = ["Spelling", "entities_of", "gist_of", "recurring_gist", "roles_of", "wanted_roles"]
