-- The sun's shadows.
return {}
