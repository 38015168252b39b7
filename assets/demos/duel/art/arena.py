"""Writes models/arena.dae, a ruined temple on a peak above the clouds: blender -b -P art/arena.py"""

import sys
from math import cos, pi, sin
from pathlib import Path
from random import Random

import bpy
from mathutils import Vector

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).parent))

from sculpt import GAME, Palette, Sculpture

PAINTS = {
    "marble": "#f0e0cc",
    "sand": "#c9a98c",
    "sand_dark": "#b99880",
    "clay": "#a5523f",
    "slate": "#45485f",
    "slate_light": "#53566e",
    "gold": "#dba548",
    "grass": "#6f8a4c",
    "leaves": "#2f5a48",
    "rock": "#75607a",
    "cloud": "#ffe2d8",
}
COLUMNS = 20
between = Random(7).uniform


def polar(radius, turn, z=0):
    return Vector((radius * cos(2 * pi * turn), radius * sin(2 * pi * turn), z))


def place(sculpture, name, spots=(((0, 0, 0), 0, 1),)):
    """Adds it at each (position, turn, scale). The copies share one mesh, which keeps the file small."""
    first = sculpture.to_object(name, palette)
    for position, turn, scale in spots:
        copy = bpy.data.objects.new(name, first.data)
        copy.location, copy.rotation_euler.z, copy.scale = position, 2 * pi * turn, [scale] * 3
        bpy.context.collection.objects.link(copy)
    bpy.data.objects.remove(first)


def lathe(outline, paint, sides, into=None):
    shape = into or Sculpture()
    shape.tube([((0, 0, z), radius, radius) for radius, z in outline], paint, sides)
    return shape


def floor():
    shape = Sculpture()

    def band(inner, outer, count, paints, rise=(0, 0)):
        for i in range(count):
            a, b = i / count, (i + 1) / count
            corners = [polar(inner, a, rise[0]), polar(outer, a, rise[1])]
            corners += [polar(outer, b, rise[1]), polar(inner, b, rise[0])]
            shape.polygon(corners, paints[i % len(paints)])

    def teeth(inner, outer, count, tooth, gap):
        for i in range(count):
            a, middle, b = i / count, (i + 0.5) / count, (i + 1) / count
            shape.polygon([polar(inner, a), polar(outer, middle), polar(inner, b)], tooth)
            shape.polygon([polar(inner, a), polar(outer, a), polar(outer, middle)], gap)
            shape.polygon([polar(inner, b), polar(outer, middle), polar(outer, b)], gap)

    shape.polygon([polar(1.1, i / 20) for i in range(20)], "gold")
    band(1.1, 1.4, 20, ["clay"])
    teeth(1.4, 3.8, 20, "gold", "slate")
    band(3.8, 4.05, 40, ["marble"])
    for i, (inner, outer) in enumerate([(4.05, 5.2), (5.2, 6.5), (6.5, 7.9), (7.9, 9.4)]):
        band(inner, outer, 40, ["slate", "slate_light"][:: 1 if i % 2 else -1])
    band(9.4, 9.65, 40, ["marble"])
    teeth(9.65, 10.7, 40, "clay", "marble")
    band(10.7, 11.2, 80, ["clay"])
    band(11.2, 11.25, 80, ["marble"], (0, 0.22))
    band(11.25, 11.8, 80, ["marble"], (0.22, 0.22))
    band(11.8, 14, 80, ["sand"] * 2 + ["sand_dark"] * 2, (0.22, 0.22))
    band(14, 16.2, 80, ["sand_dark"] * 2 + ["sand"] * 2, (0.22, 0.22))
    band(16.2, 16.25, 40, ["marble"], (0.22, 0.55))
    band(16.25, 18.8, 40, ["marble"], (0.55, 0.55))
    band(18.8, 18.9, 40, ["sand"], (0.55, -0.5))
    place(shape, "Floor")


def colonnade():
    def column(height):
        shape = lathe([(1.1, 0), (1.1, 0.3)], "marble", 4)
        return lathe([(0.7, 0.3), (0.56, 0.6), (0.56 - height * 0.02, height)], "marble", 10, shape)

    whole = lathe([(0.5, 5.2), (0.5, 5.4), (0.75, 5.7)], lambda i, _: ("clay", "gold")[i], 10, column(5.2))
    lathe([(1.1, 5.7), (1.1, 5.95)], "marble", 4, whole)
    stump = column(2.2)
    for point in stump.points[-10:]:
        point.z += point.x * 0.8 + between(-0.15, 0.15)
    stump.tube([((0.9, 1.3, 0.45), 0.48, 0.48), ((-0.1, 2.5, 0.45), 0.48, 0.48)], "marble", 10)
    broken = {4, 5, 6, 11, 12, 17}
    spots = [(polar(17.5, i / COLUMNS, 0.55), i / COLUMNS, 1) for i in range(COLUMNS)]
    place(whole, "Column", [spot for i, spot in enumerate(spots) if i not in broken])
    place(stump, "Stump", [spots[i] for i in broken])

    lintel = Sculpture()
    for z, width, height, paint in [(0.25, 0.8, 0.35, "marble"), (0.7, 0.7, 0.3, "clay"), (1.03, 1.05, 0.18, "marble")]:
        lintel.tube([((0, -2.9, z), width, height), ((0, 2.9, z), width, height)], paint, 4)
    for y in range(-2, 3):
        lintel.tube([((0, y * 1.1 - 0.15, 0.7), 0.8, 0.3), ((0, y * 1.1 + 0.15, 0.7), 0.8, 0.3)], "gold", 4)
    spans = [(i + 0.5) / COLUMNS for i in range(COLUMNS) if not {i, (i + 1) % COLUMNS} & broken]
    place(lintel, "Lintel", [(polar(17.28, turn, 6.5), turn, 1) for turn in spans])


def braziers():
    outline = [(0.55, 0), (0.45, 0.2), (0.18, 0.4), (0.18, 1), (0.7, 1.35), (0.78, 1.55), (0.6, 1.56)]
    spots = [(polar(15.3, (i + 0.25) / 10, 0.22), 0, 1) for i in range(10)]
    place(lathe(outline, lambda i, _: "gold" if i in (3, 4) else "slate", 8), "Brazier", spots)
    # The game lights a fire on each of these.
    for position, _, _ in spots:
        marker = bpy.data.objects.new("Fire", None)
        marker.location = position + Vector((0, 0, 1.55))
        bpy.context.collection.objects.link(marker)


def roughen(shape, amount):
    for point in shape.points:
        point += Vector((between(-1, 1), between(-1, 1), between(-0.4, 0.4))) * amount
    return shape


def scatter(count, near, far, z, small, large):
    return [
        (polar(between(near, far), (i + between(0, 0.8)) / count, z), between(0, 1), between(small, large))
        for i in range(count)
    ]


def landscape():
    cliff = [(20, -20), (27, -6), (27, -1.2), (24, -0.5), (0, -0.4)]
    crag = lathe(cliff, lambda i, _: "grass" if i > 1 else "rock", 22)
    place(roughen(crag, 0.7), "Crag")
    cypress = lathe([(0.15, 0), (0.15, 0.6), (0.75, 1.2), (0.85, 2.6), (0.5, 4.4), (0, 6)], "leaves", 6)
    place(roughen(cypress, 0.1), "Cypress", scatter(24, 20.5, 24, -0.7, 0.7, 1.4))
    boulder = lathe([(1, 0), (1.2, 0.7), (0.7, 1.5), (0, 1.7)], "rock", 6)
    place(roughen(boulder, 0.25), "Boulder", scatter(14, 21, 25, -0.8, 0.7, 1.6))
    slope = [(1.2, 0), (0.72, 0.42), (0.4, 0.72), (0.2, 0.98), (0, 1.2)]
    peak = lathe(slope, lambda i, _: "cloud" if i > 1 else "rock", 7)
    place(roughen(peak, 0.1), "Peak", scatter(9, 105, 140, -16, 20, 32) + scatter(13, 180, 230, -16, 28, 48))
    cloud = Sculpture()
    for x, y, size in [(0, 0, 1), (0.9, 0.5, 0.7), (-0.9, -0.2, 0.6)]:
        cloud.ball((x, y, 0), (size, size * 1.2, size * 0.45), "cloud", sides=7)
    place(cloud, "Cloud", scatter(22, 45, 120, -11, 8, 15))
    place(lathe([(500, -14), (0, -13)], "cloud", 12), "CloudSea")


bpy.ops.wm.read_factory_settings(use_empty=True)
palette = Palette("models/arena.png", PAINTS)
for part in (floor, colonnade, braziers, landscape):
    part()
bpy.ops.wm.collada_export(filepath=str(GAME / "models" / "arena.dae"), include_animations=False)
