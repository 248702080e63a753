{% from "parts.html" import citation %}
{% macro content(story) %}
{% if edition.fiction %}<p>This story is fiction, from a demo edition.</p>{% endif %}
{% for sentence in story | sentences %}<p>{{ sentence.text }} ({{ citation(story.articles[sentence.article], sentence.text) }})</p>{% endfor %}
<p>{{ story.gist }}. Reported by {{ story | named_outlets }}.</p>
{%- endmacro %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
<id>{{ id }}</id>
<title type="text">{{ name ~ " · " if name }}{{ site.title }}{{ " (fiction)" if edition.fiction }}</title>
<subtitle type="text">{{ "Demo edition. Every outlet, person and event here is fiction." if edition.fiction else "The day’s stories, in their sources’ own words." }}</subtitle>
<updated>{{ updated.isoformat() }}</updated>
<author><name>{{ site.title }}</name></author>
<link rel="self" type="application/atom+xml" href="{{ base }}{{ path }}"/>
<link rel="alternate" type="text/html" href="{{ base }}{{ folder }}index.html"/>
{% for entry in entries %}
<entry>
<id>{{ entry.id }}</id>
<title type="text">{{ "[Fiction] " if edition.fiction }}{{ entry.story.headline }}</title>
<updated>{{ entry.updated.isoformat() }}</updated>
<link rel="alternate" type="text/html" href="{{ base }}{{ entry.story.path }}"/>
<category term="{{ entry.story.section }}" label="{{ section_names[entry.story.section] }}"/>
<summary type="text">{{ entry.story.gist }}</summary>
<content type="html">{{ content(entry.story) | forceescape }}</content>
</entry>
{% endfor %}
</feed>
