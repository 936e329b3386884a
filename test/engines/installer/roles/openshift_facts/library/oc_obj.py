"""Never run: it only has to be found."""
