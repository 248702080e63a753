"""The Jinja2 templates, stylesheet and scripts of the site."""
