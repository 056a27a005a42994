"""Making a new mission, and changing one that was made before."""
