-- Triangles drawn as their edges.
return {}
