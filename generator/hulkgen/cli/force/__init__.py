"""The `hulkgen force` commands."""
