-- Surfaces round shapes that melt into each other.
return {}
