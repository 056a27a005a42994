"""What a player builds with: section shapes, geotiles and his collection."""
