"""Commands that rebuild the shipped weights: `python -m recipes.NAME DATA`.

A recipe is one module, or a package if it needs several. They share `inputs`, the fitter of linear
models in `fitting`, and the readers `days`, `openings` and `teaser_sets`. The project's
model-labelled examples are in `labelled/`.
"""
