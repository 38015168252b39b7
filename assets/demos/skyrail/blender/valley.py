"""The river valley, and the track as a row of empties. Writes models/valley.glb and textures/valley.png:
blender -b -P valley.py"""
import os
import random
import sys
from math import cos, sin, tau

import bpy
import numpy
from mathutils import Vector, noise

sys.dont_write_bytecode = True
sys.path.append(os.path.dirname(os.path.abspath(__file__)))
import kit

SECTORS, SLICES, SIZE = 16, 12, 512
# From the middle of the river outwards: distance, height, roughness, and the row of the texture.
PROFILE = [(0, 0, 0, 12), (21, 0, 0, 70), (28, 1.5, 0.5, 92), (50, 4, 2, 160), (72, 8, 3, 228), (92, 17, 6, 268),
           (100, 44, 9, 346), (118, 48, 9, 376), (127, 76, 13, 452), (175, 82, 13, 480), (250, 120, 70, 500), (330, 20, 0, 510)]
PLAIN_UV = (0.5, 1 - 3 / SIZE)
STONE, ROOF, GOLD = "#fbe9cc", "#e2553c", "#ffc233"


def river(turn):
    angle = turn * tau
    radius = 520 + 60 * sin(2 * angle + 1) + 34 * sin(3 * angle) + 13 * sin(7 * angle)
    return Vector((cos(angle), 0, sin(angle))) * radius


def track(turn):
    return river(turn) + Vector((0, 27 + 5 * sin(turn * tau * 4), 0))


def ground(turn, side, row):
    distance, height, rough, _ = PROFILE[row]
    middle = river(turn)
    outwards = middle.normalized() * side
    bend = middle + outwards * 300
    distance *= 1 + 0.4 * noise.noise(bend / 170) * min(1, 90 / max(distance, 1))
    point = middle + outwards * distance
    point += outwards * noise.noise(point / 23) * min(rough, 10) * 1.3
    point.y = height * (1 + 0.7 * noise.noise(bend / 260 + Vector((0, 9, 0)))) + rough * noise.noise(point / 55)
    return point


def paint():
    """The valley's cross-section from top to bottom, repeating from left to right. The first rows are plain white."""
    y, x = numpy.mgrid[0:SIZE, 0:SIZE]
    turn = x / SIZE * tau
    row = y + (2.5 * numpy.sin(3 * turn + y * 0.05) + 1.5 * numpy.sin(8 * turn + y * 0.11)) * (y > 20)
    image = numpy.ones((SIZE, SIZE, 4))

    def fill(where, color):
        image[where, :3] = kit.rgb(color)

    for start, color in [
        (8, "#1fa3c4"), (38, "#2fbccb"), (58, "#6adbd0"), (68, "#f2fff6"), (72, "#f7dfa0"), (90, "#8fc653"), (226, "#5da84f"),
        (250, "#47924f"), (270, "#b9583f"), (284, "#dd7d4a"), (298, "#f5b070"), (305, "#d9703f"), (322, "#f9cf96"), (328, "#e58a50"),
        (344, "#8fc653"), (364, "#6db150"), (378, "#c96444"), (394, "#f2a566"), (408, "#dd7d4a"), (424, "#fbd9a6"), (432, "#e99458"),
        (450, "#9ccb58"), (474, "#6fae5c"), (484, "#9a86b5"), (495, "#fff4ee"),
    ]:
        fill(row >= start, color)
    for top in (98, 140, 182):
        edges = [0] + sorted(random.sample(range(40, SIZE - 30, 44), 6)) + [SIZE]
        for left, right in zip(edges, edges[1:]):
            field = (row >= top) & (row < top + 42) & (x >= left) & (x < right)
            crop, furrow = random.choice([("#f3d25c", "#e0b344"), ("#a9d45a", "#8cc04c"), ("#74b84e", "#62a647"), ("#b99be0", "#9a7fcc"), ("#c6dd66", "#b0cf58")])
            fill(field, crop)
            fill(field & (random.choice((x, y)) % 8 < 3), furrow)
            fill(field & ((x < left + 3) | (row < top + 3)), "#3f8548")
    for _ in range(70):
        along, across, length = random.randrange(SIZE), random.randrange(13, 62), random.randrange(6, 26)
        fill(((x - along) % SIZE < length) & (y == across), "#c9f7f2")

    picture = bpy.data.images.new("valley", SIZE, SIZE)
    picture.pixels = image[::-1].ravel()
    picture.filepath_raw, picture.file_format = os.path.join(kit.GAME, "textures/valley.png"), "PNG"
    picture.save()


def up(point, height):
    return point + Vector((0, height, 0))


def column(shape, color, base, rows, sides=5):
    shape.tube(color, [(up(base, height), radius, None) for height, radius in rows], sides)


def tree(shape, base):
    size = random.uniform(2, 3.6)
    if random.random() < 0.65:
        column(shape, random.choice(["#2c7d55", "#3b9459", "#23694f"]), base, [(-1, size), (size * 3.6, 0)])
    else:
        column(shape, "#7a4a34", base, [(-2, 0.8), (size * 2, 0)], 3)
        crown = [(size * 0.9, size * 0.7), (size * 1.6, size * 1.15), (size * 2.5, size * 0.55)]
        column(shape, random.choice(["#f59a3c", "#f7c244", "#ef7f8f"]), base, crown)


def house(shape, base):
    height = random.choice([4, 5, 11])
    column(shape, STONE, base, [(-2, 3.4), (height, 3.4)], 4)
    column(shape, ROOF, base, [(height, 4.6), (height + 4, 0)], 4)


def spire(shape, base):
    height, width = random.uniform(24, 50), random.uniform(5, 8)
    rows = [(-0.1, 1.3), (0.3, 0.85), (0.55, 0.62), (0.66, 0.75), (0.92, 0.9), (1, 0.85), (1.04, 0.2)]
    for color, low, high in zip(["#b9583f", "#dd7d4a", "#f9cf96", "#e58a50", "#8fc653", "#8fc653"], rows, rows[1:]):
        column(shape, color, base, [(share * height, radius * width) for share, radius in (low, high)], 6)
    tree(shape, up(base, height))


def cloud(shape, centre):
    for i in range(-1, 3):
        size = random.uniform(15, 22) - abs(i - 0.5) * 5
        shape.ball("#ffffff", centre + Vector((i * 17, size * 0.3, random.uniform(-14, 14))), size, squash=0.5)


def gate(shape, turn):
    """One of the hoops that mark the track, on two piers."""
    centre = track(turn)
    across = (track(turn + 0.001) - centre).cross(Vector((0, 1, 0))).normalized()
    points = [up(centre + across * cos(i / 14 * tau) * 33, sin(i / 14 * tau) * 29 + 2) for i in range(-1, 9)]
    shape.tube(STONE, [(point, 1.3, None) for point in points], 4)
    for point in points[1:-1]:
        shape.spike(GOLD, point, point + (point - centre).normalized() * 5.5, 1.7)
    for point in (points[0], points[-1]):
        foot = Vector((point.x, 0, point.z))
        column(shape, STONE, foot, [(-1, 4.2), (point.y - 2, 2.4), (point.y, 3.4)], 6)
        column(shape, ROOF, foot, [(point.y, 3.9), (point.y + 4, 0)], 6)


def sector(index):
    shape, count = kit.Shape(), SECTORS * SLICES

    def somewhere(first, last):
        turn, side, row = (index * SLICES + random.randrange(SLICES)) / count, random.choice((-1, 1)), random.randint(first, last)
        return ground(turn, side, row).lerp(ground(turn, side, row + 1), random.random())

    for step in range(SLICES):
        for side in (-1, 1):
            for row in range(len(PROFILE) - 1):
                cells = [(step, row), (step + 1, row), (step + 1, row + 1), (step, row + 1)][::side]
                corners = [(ground((index * SLICES + i) % count / count, side, j), None) for i, j in cells]
                shape.face("#ffffff", corners, [(i / SLICES + side * 0.2, 1 - PROFILE[j][3] / SIZE) for i, j in cells])
    for make, number, first, last in ((tree, 26, 4, 4), (tree, 10, 2, 3), (tree, 10, 6, 6), (house, 4, 2, 3), (spire, 2, 3, 3)):
        for _ in range(number):
            make(shape, somewhere(first, last))
    for _ in range(2):
        point = somewhere(4, 9)
        cloud(shape, Vector((point.x, random.uniform(125, 190), point.z)))
    if index % 2:
        gate(shape, (index + 0.1) / SECTORS)
    shape.build(f"Sector{index:02}", PLAIN_UV)


kit.reset()
random.seed(7)
paint()
for number in range(SECTORS):
    sector(number)
for number in range(64):
    kit.link(f"Track{number:02}").location = kit.to_blender(track(number / 64))
kit.export_glb("valley.glb")
