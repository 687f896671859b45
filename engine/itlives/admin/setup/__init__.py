"""Creating and renewing the files of a game's repository, and finding mistakes in its setup."""
