"""A small web of invented news, served on loopback for the real crawler to read."""

from pipeline.demo.newsroom import NIGHTS
from pipeline.demo.nights import demo_nights
from pipeline.demo.server import serve

__all__ = ["NIGHTS", "demo_nights", "serve"]
