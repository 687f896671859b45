"""From a ledger to a site. `render` makes the pages; `plugin` hands them to MkDocs."""
