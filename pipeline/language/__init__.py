"""The two pretrained models: spaCy's parser and the MiniLM sentence embedding."""
