<?xml version="1.0" encoding="UTF-8"?>
{#- MkDocs' own sitemap dates every page today, so no two days would build the same bytes. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{#- An untranslated page is listed in its own language. #}
{%- for file in pages if file.page.canonical_url and file.page.canonical_url == config.site_url ~ file.page.url %}
  <url><loc>{{ file.page.canonical_url | e }}</loc></url>
{%- endfor %}
</urlset>
