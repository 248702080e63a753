{% from "parts.html" import citation, lang %}
{% macro content(story) %}
{% if edition.fiction %}<p>This story is fiction, from a demo edition.</p>{% endif %}
{% for sentence in story | sentences %}<p><span{{ lang(story.articles[sentence.article]) }}>{{ sentence.text }}</span> ({{ citation(story.articles[sentence.article], sentence.text) }})</p>{% endfor %}
<p>{{ story.gist ~ ". " if story.gist }}Reported by {{ story | named_outlets }}.</p>
{%- endmacro %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ edition.language }}">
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
<category term="{{ entry.story.section }}" label="{{ entry.section }}"/>
<summary type="text">{{ entry.story.gist }}</summary>
<content type="html">{{ content(entry.story) | forceescape }}</content>
</entry>
{% endfor %}
{% for entry in articles %}
{% set article = entry.article %}
<entry>
<id>{{ entry.id }}</id>
<title type="text">{{ "[Fiction] " if edition.fiction }}{{ article.title or article.url }}</title>
<updated>{{ entry.updated.isoformat() }}</updated>
<author><name>{{ article.source }}</name></author>
<link rel="alternate" type="text/html" href="{{ article.url if article.url is web_address else base ~ "others/index.html" | in_edition(entry.date) }}"/>
<category term="{{ article.section }}" label="{{ entry.section }}"/>
<summary type="text">{{ article.opening }} ({{ article.source }})</summary>
</entry>
{% endfor %}
</feed>
