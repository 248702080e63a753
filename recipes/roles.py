"""Rebuilds the weights that give a sentence its role: `python -m recipes.roles DATA`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from recipes.inputs import Record, arguments, read_records
from summarize.roles import (
    ROLES,
    WEIGHTS,
    RoleModel,
    context_of,
    cues_of,
    grams_of,
    tokens_of,
    weighted_grams,
)

TRAINING = "roles/train.jsonl.gz"
SHOWN = ("background", "reaction", "outlook")
FEWEST_USES, FOLDS = 4, 4
# A role is shown from the chance that finds this share of its sentences in unseen articles.
SHOWN_RECALL = 0.28
# A role's chance is divided by its share of all sentences, to this power.
BOOST = 0.65


def trained(articles: Sequence[Record]) -> tuple[RoleModel, np.ndarray, np.ndarray]:
    """The model, each sentence's role, and its chances by a model that never saw its article."""
    tokens = [[tokens_of(text) for text in article["sentences"]] for article in articles]
    roles = np.array([ROLES.index(role) for article in articles for role in article["roles"]])
    sizes = [len(article) for article in tokens]
    folds = np.repeat(np.arange(len(articles)) % FOLDS, sizes)
    uses = Counter(
        gram for article in tokens for sentence in article for gram in grams_of(sentence)
    )
    grams = sorted(gram for gram in uses if uses[gram] >= FEWEST_USES)
    rarity = np.float32(1) + np.log([len(roles) / uses[gram] for gram in grams], dtype=np.float32)
    columns = {gram: column for column, gram in enumerate(grams)}
    words = [weighted_grams(article, columns, rarity) for article in tokens]
    cues = [cues_of(a["title"], a["sentences"], t) for a, t in zip(articles, tokens, strict=True)]
    alone, first = _fit(sparse.vstack(words), np.vstack(cues), roles, folds, strength=1.5)
    by_article = np.split(first, np.cumsum(sizes)[:-1])
    context = np.vstack(list(map(context_of, by_article, cues, words)))
    together, chances = _fit(sparse.csr_array((len(roles), 0)), context, roles, folds, 0.05)
    boosts = (np.bincount(roles) / len(roles)) ** -BOOST
    sure = [
        np.quantile(chances[roles == n, n], 1 - SHOWN_RECALL) if role in SHOWN else np.inf
        for n, role in enumerate(ROLES)
    ]
    names = np.frombuffer("\n".join(grams).encode(), np.uint8)
    model = RoleModel(names, rarity, alone, together, boosts / boosts.max(), np.array(sure))
    return model, roles, chances


def _fit(
    words: sparse.csr_array,
    dense: np.ndarray,
    roles: np.ndarray,
    folds: np.ndarray,
    strength: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Weights with the intercept last, and the cross-validated chances."""
    # Centred and halved, the dense columns neither drown the words nor slow the solver.
    centre, count = dense.mean(axis=0), dense.shape[1]
    scale = 0.5 if words.shape[1] else 1
    inputs = (dense - centre) * scale
    inputs = sparse.hstack([words, inputs], format="csr") if words.shape[1] else inputs
    model = LogisticRegression(C=strength, max_iter=200)
    unseen = cross_val_predict(
        model, inputs, roles, cv=PredefinedSplit(folds), method="predict_proba"
    )
    weights = model.fit(inputs, roles).coef_.T.copy()
    weights[-count:] *= scale
    intercept = model.intercept_ - centre @ weights[-count:]
    return np.vstack([weights, intercept]).astype(np.float32), unseen


def main() -> None:
    options = arguments(__doc__, [TRAINING], WEIGHTS)
    model, roles, chances = trained(read_records(options.data / TRAINING))
    np.savez_compressed(options.output, allow_pickle=False, **asdict(model))
    found = [ROLES.index(role) for role, _ in model.decide(chances)]
    f1 = f1_score(roles, found, labels=range(len(ROLES) - 1), average="macro")
    print(f"{len(roles)} sentences, in {FOLDS} folds by article. Macro F1 {f1:.3f}")
    for role in map(ROLES.index, SHOWN):
        precision = np.mean(roles[chances[:, role] >= model.sure[role]] == role)
        print(f"{ROLES[role]:10} shown from {model.sure[role]:.2f}, precision {precision:.2f}")


if __name__ == "__main__":
    main()
