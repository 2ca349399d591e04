"""From a GM's text to a rulebook: statements, a document, then entries read by section."""
