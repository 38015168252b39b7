"""Faceted shapes for the chimera and the arena. X is right, Y is forwards and Z is up."""

from math import cos, pi, sin
from pathlib import Path

import bpy
from mathutils import Vector

GAME = Path(__file__).resolve().parent.parent


class Palette:
    """A row of pixels, one for each paint. A model that takes its colours from one is a single draw."""

    WIDTH = 16

    def __init__(self, path, colors):
        self.paints = list(colors)
        image = bpy.data.images.new(Path(path).stem, self.WIDTH, 1)
        padded = [*colors.values()] + ["#000000"] * (self.WIDTH - len(colors))
        image.pixels = [byte / 255 for color in padded for byte in bytes.fromhex(color[1:] + "ff")]
        image.filepath_raw, image.file_format = str(GAME / path), "PNG"
        image.save()
        self.material = bpy.data.materials.new(image.name)
        self.material.use_nodes = self.material.use_backface_culling = True
        tree = self.material.node_tree
        texture, surface = tree.nodes.new("ShaderNodeTexImage"), tree.nodes["Principled BSDF"]
        texture.image, texture.interpolation = image, "Closest"
        surface.inputs["Specular"].default_value = 0
        tree.links.new(texture.outputs["Color"], surface.inputs["Base Color"])

    def uv(self, paint):
        return (self.paints.index(paint) + 0.5) / self.WIDTH, 0.5


class Sculpture:
    """Faces that each have a paint, over vertices that may follow bones.

    A paint is a name, or a function of a tube's segment and side that gives one.
    `bones` is a name, or several with spaces between, which then share the vertex equally.
    """

    def __init__(self):
        self.points, self.bones, self.faces, self.paints = [], [], [], []

    def vertex(self, point, bones=""):
        self.points.append(Vector(point))
        self.bones.append(bones.split())
        return len(self.points) - 1

    def face(self, corners, paint):
        self.faces.append(corners)
        self.paints.append(paint)

    def polygon(self, points, paint):
        self.face([self.vertex(point) for point in points], paint)

    def tube(self, rings, paint, sides=6, across=(1, 0, 0)):
        """Skins rings of (centre, half width, half height, bones). A ring of no width is a point."""
        painter = paint if callable(paint) else lambda segment, side: paint
        centres = [Vector(ring[0]) for ring in rings]
        right, loops = Vector(across), []
        for i, (_, width, height, *bones) in enumerate(rings):
            along = (centres[min(i + 1, len(rings) - 1)] - centres[max(i - 1, 0)]).normalized()
            right = (right - along * right.dot(along)).normalized()
            up = right.cross(along)
            # Side 0 is the top.
            angles = [2 * pi * (side - 0.5) / sides for side in range(sides if width else 1)]
            loop = [self.vertex(centres[i] + right * width * sin(a) + up * height * cos(a), *bones) for a in angles]
            loops.append(loop if width else loop * sides)
        for segment, (near, far) in enumerate(zip(loops, loops[1:])):
            for side in range(sides):
                after = (side + 1) % sides
                corners = dict.fromkeys([near[side], near[after], far[after], far[side]])
                self.face(list(corners), painter(segment, side))
        if rings[0][1]:
            self.face(loops[0][::-1], painter(0, 0))
        if rings[-1][1]:
            self.face(loops[-1], painter(len(rings) - 2, 0))

    def spike(self, base, tip, radius, paint, bones="", sides=4):
        self.tube([(base, radius, radius, bones), (tip, 0, 0, bones)], paint, sides, (1, 0.01, 0.02))

    def ball(self, centre, size, paint, bones="", sides=6):
        width, length, height = size
        slices = [(-1, 0), (-0.55, 0.85), (0.1, 1), (0.7, 0.7), (1, 0)]
        rings = [(Vector(centre) + Vector((0, y * length, 0)), width * r, height * r, bones) for y, r in slices]
        self.tube(rings, paint, sides)

    def to_object(self, name, palette):
        mesh = bpy.data.meshes.new(name)
        mesh.from_pydata(self.points, [], self.faces)
        mesh.materials.append(palette.material)
        uvs = mesh.uv_layers.new().data
        for face, paint in zip(mesh.polygons, self.paints):
            for corner in face.loop_indices:
                uvs[corner].uv = palette.uv(paint)
        result = bpy.data.objects.new(name, mesh)
        bpy.context.collection.objects.link(result)
        return result
