"""Rebuild the picture weights from DATA/pictures, and print cross-validated figures."""

from categorize.pictures.labeller import PICTURE_WEIGHTS
from pipeline.analysis import Models
from pipeline.runtime import ModelsTable
from recipes.inputs import CachedEmbedder, arguments
from recipes.pictures.fitting import train_pictures
from recipes.pictures.sets import FILES, read_examples


def main() -> None:
    options = arguments(__doc__, FILES, PICTURE_WEIGHTS)
    examples = read_examples(options.data / "pictures")
    models = Models(ModelsTable(vision="dinov2-small"))
    labeller = train_pictures(
        examples, CachedEmbedder(options.cache), models.parse, models.see, print
    )
    labeller.write(options.output, models.embedder)


if __name__ == "__main__":
    main()
