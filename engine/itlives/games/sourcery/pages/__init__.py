"""The data for Sourcery's pages. Their templates are in `site_templates/sourcery/`."""
