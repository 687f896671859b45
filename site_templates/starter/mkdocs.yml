site_name: $site_name
docs_dir: ledger

theme:
  name: material
  font: false
  icon:
    logo: material/lightning-bolt
  features:
    - navigation.tabs
    - navigation.indexes
    - content.code.copy
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: black
      accent: deep orange
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: black
      accent: deep orange
      toggle: {icon: material/weather-sunny, name: Switch to light}

markdown_extensions:
  - pymdownx.superfences
  - toc: {permalink: true}

validation:
  anchors: warn

plugins:
  - search
  - itlives
