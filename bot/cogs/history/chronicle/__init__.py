"""A campaign's story, as one web page."""
