{% extends "delivery/book_page.xml" %}
{% from "delivery/parts.html" import extent, marked, notice %}
{% block body %}
<h1>{{ site.title }}</h1>
<p class="meta">{{ edition.date | long_date }} · {{ extent(edition) }}</p>
<nav epub:type="toc" id="toc">
<ol>
{% for section in sections %}
<li><a class="section" href="{{ section.chapters[0].file }}">{{ section.title | translated_name }}</a>
<ol>
{% for chapter in section.chapters %}
<li><a href="{{ chapter.file }}">{{ marked(chapter.title, chapter.story.language) }}</a></li>
{% endfor %}
</ol>
</li>
{% else %}
<li><a href="contents.xhtml">{{ _("There are no stories in this edition.") }}</a></li>
{% endfor %}
</ol>
</nav>
<p class="meta">{{ notice(edition) }}</p>
{% endblock %}
