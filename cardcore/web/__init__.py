"""Card Table over HTTP: the only package that imports Flask."""
