<?xml version="1.0" encoding="utf-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="{{ edition.language }}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">{{ identifier }}</dc:identifier>
<dc:title>{{ title }}</dc:title>
<dc:creator>{{ site.title }}</dc:creator>
<dc:language>{{ edition.language }}</dc:language>
<dc:date>{{ edition.date }}</dc:date>
<meta property="dcterms:modified">{{ modified }}</meta>
<meta name="cover" content="cover"/>
</metadata>
<manifest>
<item id="cover" href="cover.jpg" media-type="image/jpeg" properties="cover-image"/>
<item id="cover-page" href="cover.xhtml" media-type="application/xhtml+xml"/>
<item id="contents" href="contents.xhtml" media-type="application/xhtml+xml" properties="nav"/>
<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>
<item id="style" href="book.css" media-type="text/css"/>
{% for chapter in chapters %}
<item id="story-{{ loop.index }}" href="{{ chapter.file }}" media-type="application/xhtml+xml"/>
{% endfor %}
{% for id in pictures %}
<item id="picture-{{ id }}" href="{{ id }}.jpg" media-type="image/jpeg"/>
{% endfor %}
</manifest>
<spine toc="ncx">
<itemref idref="cover-page"/>
<itemref idref="contents"/>
{% for chapter in chapters %}
<itemref idref="story-{{ loop.index }}"/>
{% endfor %}
</spine>
</package>
