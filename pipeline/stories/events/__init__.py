"""The machinery of clustering. It needs SciPy, so `clustering` imports it late."""
