-- The game's own full-screen passes.
return {}
