{% extends "delivery/book_page.xml" %}
{% block body %}
<div epub:type="cover" class="cover"><img src="cover.jpg" alt="{{ title }}"/></div>
{% endblock %}
