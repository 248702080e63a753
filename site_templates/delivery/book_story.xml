{% extends "delivery/book_page.xml" %}
{% from "delivery/parts.html" import byline, gist, link, quoted, summary %}
{% block title %}{{ chapter.title }}{% endblock %}
{% block body %}
{% set story, photo = chapter.story, chapter.photo %}
<p class="meta"><b class="label">{{ edition.section_names()[story.section] }}</b></p>
<h1>{{ chapter.title }}</h1>
{{ gist(story) }}
{{ byline(story) }}
{% if photo %}
<figure>
<img src="{{ photo.id }}.jpg" alt="Picture from {{ story.articles[photo.article].source }}"/>
<figcaption class="meta">{{ photo.caption or "" }} <i>{{ photo.credit or story.articles[photo.article].source }}</i></figcaption>
</figure>
{% endif %}
{{ summary(story, edition) }}
{% for disagreement in story.disagreements %}
<h2>{{ "The figures differ" if disagreement.course == "disputed" else "The figures have changed" }}</h2>
<ul>
{% for figure in disagreement.figures %}
<li>{{ quoted(figure.sentence, story.articles[figure.article], edition) }}</li>
{% endfor %}
</ul>
{% endfor %}
{% for heading, passages in [("Background", story.background), ("Reaction", story.reaction), ("What next", story.outlook)] if passages %}
<h2>{{ heading }}</h2>
{% for passage in passages %}
<p>{% if passage.speaker %}<b class="meta">{{ passage.speaker }}</b><br/>{% endif %}{{ quoted(passage.text, story.articles[passage.article], edition) }}</p>
{% endfor %}
{% endfor %}
<h2>{{ story.articles | length | counted("article") }} from {{ story.outlets | counted("outlet") }}</h2>
<ul class="meta">
{% for article in story.articles %}
<li>{{ link(article.url, article.title or article.url) }} · {{ article.source }}{% if article.published %}, {{ article.published | clock }}{% endif %}</li>
{% endfor %}
</ul>
<p class="meta"><a href="contents.xhtml">Contents</a></p>
{% endblock %}
