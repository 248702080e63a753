<?xml version="1.0" encoding="utf-8"?>
{# The contents again, for readers that know only EPUB 2. #}
<ncx xmlns="http://www.daisy.org/z3986/2005/ncx/" version="2005-1" xml:lang="{{ edition.language }}">
<head><meta name="dtb:uid" content="{{ identifier }}"/></head>
<docTitle><text>{{ title }}</text></docTitle>
<navMap>
{% for chapter in chapters %}
<navPoint id="story-{{ loop.index }}" playOrder="{{ loop.index }}"><navLabel><text>{{ chapter.title }}</text></navLabel><content src="{{ chapter.file }}"/></navPoint>
{% else %}
<navPoint id="contents" playOrder="1"><navLabel><text>{{ title }}</text></navLabel><content src="contents.xhtml"/></navPoint>
{% endfor %}
</navMap>
</ncx>
