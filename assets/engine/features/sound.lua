-- Switched on by any sound.
return {}
