{% from "parts.html" import citation, lang %}
{% macro content(story) %}
{% if edition.fiction %}<p>{{ _("This story is fiction, from a demo edition.") }}</p>{% endif %}
{% for passage in story | sentences | passages %}{% set article = story.articles[passage[0].article] %}<p><span{{ lang(article) }}>{{ passage | join(" ", "text") }}</span> ({{ citation(article, passage[0].text) }})</p>{% endfor %}
<p>{{ story | shown_gist ~ ". " if story.gist }}{{ _("Reported by {outlets}.", outlets=story | named_outlets) }}</p>
{%- endmacro %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ edition.language }}">
<id>{{ id }}</id>
<title type="text">{{ name ~ " · " if name }}{{ site.title }}{{ " " ~ _("(fiction)") if edition.fiction }}</title>
<subtitle type="text">{{ _("Demo edition. Every outlet, person and event here is fiction.") if edition.fiction else _("The day’s stories, in their sources’ own words.") }}</subtitle>
<updated>{{ updated.isoformat() }}</updated>
<author><name>{{ site.title }}</name></author>
<link rel="self" type="application/atom+xml" href="{{ base }}{{ path }}"/>
<link rel="alternate" type="text/html" href="{{ base }}{{ folder }}index.html"/>
{% for entry in entries %}
<entry>
<id>{{ entry.id }}</id>
<title type="text"{{ {"xml:lang": entry.story.language} | xmlattr }}>{{ _("[Fiction]") ~ " " if edition.fiction }}{{ entry.story.headline | tagged(entry.story.language) }}</title>
<updated>{{ entry.updated.isoformat() }}</updated>
<link rel="alternate" type="text/html" href="{{ base }}{{ entry.story.path }}"/>
<category term="{{ entry.story.section }}" label="{{ entry.section | translated_name }}"/>
{% if entry.story.gist %}
<summary type="text"{{ {"xml:lang": entry.story.language} | xmlattr }}>{{ entry.story | shown_gist }}</summary>
{% endif %}
<content type="html">{{ content(entry.story) | forceescape }}</content>
</entry>
{% endfor %}
{% for entry in articles %}
{% set article = entry.article %}
{% set language = article.language if article.foreign else none %}
<entry{{ {"xml:lang": language} | xmlattr }}>
<id>{{ entry.id }}</id>
<title type="text">{{ _("[Fiction]") ~ " " if edition.fiction }}{{ (article.title or article.url) | tagged(language) }}</title>
<updated>{{ entry.updated.isoformat() }}</updated>
<author><name>{{ article.source }}</name></author>
<link rel="alternate" type="text/html" href="{{ article.url if article.url is web_address else base ~ "others/index.html" | in_edition(entry.date) }}"/>
<category term="{{ article.section }}" label="{{ entry.section | translated_name }}"/>
<summary type="text">{{ article.opening }} ({{ article.source }})</summary>
</entry>
{% endfor %}
</feed>
