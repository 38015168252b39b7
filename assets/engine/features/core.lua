-- What every game has.
return { assets = { "effects/lit", "effects/kiln/finish" } }
