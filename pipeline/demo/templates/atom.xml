<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <title>{{ outlet.name }}</title>
  <subtitle>Fiction: invented news for the nightdesk demo.</subtitle>
  <id>{{ origin }}/</id>
  <link href="{{ origin }}/"/>
{% if latest %}
  <updated>{{ latest[0].published.isoformat() }}</updated>
{% endif %}
{% for article in latest %}
  <entry>
    <title>{{ article.title }}</title>
    <id>{{ origin }}{{ article.path }}</id>
    <link rel="alternate" href="{{ origin }}{{ article.path }}"/>
    <published>{{ article.published.isoformat() }}</published>
    <updated>{{ article.published.isoformat() }}</updated>
    <author><name>{{ article.byline }}</name></author>
    <summary>{{ article.paragraphs[0] }}</summary>
  </entry>
{% endfor %}
</feed>
