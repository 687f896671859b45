site_name: $site_name
repo_url: $repo_url
$site_url_line$docs_dir: ledger

theme:
  name: material
  font: false
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features:
    - navigation.tabs
    - navigation.indexes
    - content.code.copy
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}

markdown_extensions:
  - pymdownx.superfences
  - toc: {permalink: true}

validation:
  anchors: warn

plugins:
  - search
  - itlives$plugin_options
