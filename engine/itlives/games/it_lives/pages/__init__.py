"""The data for the pages of It Lives!. Their templates are in `site_templates/it-lives/`."""
