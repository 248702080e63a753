<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/terms/" xml:lang="{{ books[0].language }}">
{% set catalogue = "application/atom+xml;profile=opds-catalog;kind=acquisition" %}
<id>{{ identifier }}</id>
<title>{{ site.title }}</title>
<updated>{{ books[0].modified }}</updated>
<author><name>{{ site.title }}</name></author>
<link rel="self" type="{{ catalogue }}" href="{{ path }}"/>
<link rel="start" type="{{ catalogue }}" href="{{ path }}"/>
{% for book in books %}
<entry>
<id>{{ book.identifier }}</id>
<title>{{ book.title }}</title>
<updated>{{ book.modified }}</updated>
<author><name>{{ site.title }}</name></author>
<dc:language>{{ book.language }}</dc:language>
<dc:issued>{{ book.date }}</dc:issued>
<summary type="text">{% for headline, language in book.headlines %}{{ headline | tagged(language) }}{{ " · " if not loop.last }}{% endfor %}</summary>
<link rel="http://opds-spec.org/acquisition" type="application/epub+zip" href="{{ book.path }}"/>
</entry>
{% endfor %}
</feed>
