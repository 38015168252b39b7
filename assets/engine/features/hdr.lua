-- Light brighter than white, and tone mapping.
return {}
