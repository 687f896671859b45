"""It Lives! as the site reports it: plain data for the templates in `site_templates/it-lives/`."""
