-- A glow round bright pixels.
return { requires = { "hdr" }, assets = { "effects/kiln/bloom" } }
