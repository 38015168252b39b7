-- Coloured lights with a range.
return {}
