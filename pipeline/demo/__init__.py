"""A small web of invented news, served on loopback for the real crawler to read."""

from pipeline.demo.nights import NIGHTS, demo_nights, serve

__all__ = ["NIGHTS", "demo_nights", "serve"]
