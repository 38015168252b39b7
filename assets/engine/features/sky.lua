-- A gradient sky with the sun in it.
return { assets = { "effects/kiln/sky" } }
