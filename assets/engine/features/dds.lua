-- Switched on by any DDS image that keeps its blocks or its mipmaps.
return {}
