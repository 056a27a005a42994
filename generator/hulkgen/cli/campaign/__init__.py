"""The `hulkgen campaign` commands."""
