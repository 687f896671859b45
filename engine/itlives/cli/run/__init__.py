"""Running each command and printing its result, in a module that is named after the command."""
