"""Reading and writing git, and the cache. Other packages run git only through this one."""
