<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="{{ edition.language }}" xml:lang="{{ edition.language }}">
<head>
<title>{% block title %}{{ title }}{% endblock %}</title>
<link rel="stylesheet" type="text/css" href="book.css"/>
</head>
<body>
{% block body %}{% endblock %}
</body>
</html>
