"""Rebuild the picture weights from DATA/pictures, and print cross-validated figures."""

from categorize.training import PICTURE_WEIGHTS, train_pictures
from pipeline.analysis import Models
from pipeline.runtime import ModelsTable
from recipes import picture_sets
from recipes.inputs import CachedEmbedder, arguments


def main() -> None:
    options = arguments(__doc__, picture_sets.FILES, PICTURE_WEIGHTS)
    examples = picture_sets.read_examples(options.data / "pictures")
    models = Models(ModelsTable(vision="dinov2-small"))
    labeller = train_pictures(
        examples, CachedEmbedder(options.cache), models.parse, models.see, print
    )
    labeller.save(options.output)


if __name__ == "__main__":
    main()
