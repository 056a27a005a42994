"""Opening mission files, from this release and from earlier ones."""
