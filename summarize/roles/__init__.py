"""What each sentence of an English news article does for its story."""

from summarize.roles.features import cues_of, grams_of, tokens_of
from summarize.roles.model import (
    ROLES,
    WEIGHTS,
    RoleModel,
    context_of,
    role_chances,
    role_model,
    weighted_grams,
)

__all__ = [
    "ROLES",
    "WEIGHTS",
    "RoleModel",
    "context_of",
    "cues_of",
    "grams_of",
    "role_chances",
    "role_model",
    "tokens_of",
    "weighted_grams",
]
