"""The `hulkgen board` commands."""
