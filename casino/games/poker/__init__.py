"""Video poker. The machines differ by their pay tables."""
