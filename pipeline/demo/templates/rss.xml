<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0">
<channel>
  <title>{{ outlet.name }}</title>
  <link>{{ origin }}/</link>
  <description>Fiction: invented news for the nightdesk demo.</description>
  <language>{{ outlet.language }}</language>
{% for article in latest %}
  <item>
    <title>{{ article.title }}</title>
    <link>{{ origin }}{{ article.path }}?utm_source=rss</link>
    <guid>{{ origin }}{{ article.path }}</guid>
    <pubDate>{{ article.published | rfc822 }}</pubDate>
    <description>{{ article.paragraphs[0] | forceescape }}</description>
  </item>
{% endfor %}
</channel>
</rss>
