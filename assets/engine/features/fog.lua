-- Surfaces fade with distance.
return {}
