"""Writes models/*.obj and their .mtl files: blender -b -P tools/props.py

Coordinates are the game's: metres, Y up, and a prop's front towards +Z.
"""
from math import cos, pi, sin
from pathlib import Path

import bmesh
import bpy
from mathutils import Euler, Matrix

MODELS = Path(__file__).resolve().parent.parent / "models"
PAINTS = {"Dark": "222a38", "Steel": "66768c", "Shell": "cfd6dc", "Amber": "e8a02e", "Suit": "39445c"}
LAMPS = {"Cyan": "4fe0ff", "Red": "ff3030"}
parts = []


def material(name):
    if name not in bpy.data.materials:
        made = bpy.data.materials.new(name)
        made.use_nodes = True
        linear = [((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in bytes.fromhex({**PAINTS, **LAMPS}[name])]
        inputs = made.node_tree.nodes["Principled BSDF"].inputs
        inputs["Base Color"].default_value = (0, 0, 0, 1) if name in LAMPS else (*linear, 1)
        inputs["Emission"].default_value = (*linear, 1) if name in LAMPS else (0, 0, 0, 1)
        inputs["Specular"].default_value = 0.08
    return bpy.data.materials[name]


def add(paint, shape, at, turn):
    shape.transform(Matrix.Translation(at) @ Euler(turn).to_matrix().to_4x4())
    mesh = bpy.data.meshes.new("part")
    shape.to_mesh(mesh)
    mesh.materials.append(material(paint))
    parts.append(bpy.data.objects.new("part", mesh))
    bpy.context.collection.objects.link(parts[-1])


def box(paint, size, at, bevel=0.0, turn=(0, 0, 0)):
    shape = bmesh.new()
    bmesh.ops.create_cube(shape, size=1, matrix=Matrix.Diagonal((*size, 1)))
    if bevel:
        bmesh.ops.bevel(shape, geom=shape.edges[:], offset=bevel, affect="EDGES")
    add(paint, shape, at, turn)


def lathe(paint, outline, at, sides=10, turn=(0, 0, 0)):
    """Turns (radius, y) points, from the bottom up, about Y."""
    shape = bmesh.new()
    angles = [2 * pi * (side + 0.5) / sides for side in range(sides)]
    rings = [[shape.verts.new((r * sin(a), y, r * cos(a))) for a in angles] for r, y in outline]
    for low, high in zip(rings, rings[1:]):
        for side in range(sides):
            shape.faces.new((low[side - 1], low[side], high[side], high[side - 1]))
    bmesh.ops.remove_doubles(shape, verts=shape.verts[:], dist=1e-5)
    add(paint, shape, at, turn)


def terminal():
    box("Dark", (0.9, 0.12, 0.7), (0, 0.06, 0), 0.04)
    box("Steel", (0.46, 0.9, 0.34), (0, 0.52, -0.06), 0.07)
    box("Cyan", (0.04, 0.55, 0.02), (0, 0.5, 0.11))
    box("Shell", (1.0, 0.1, 0.5), (0, 0.98, 0.14), 0.035, (0.25, 0, 0))
    box("Shell", (1.08, 0.74, 0.12), (0, 1.42, -0.16), 0.045, (-0.2, 0, 0))
    box("Dark", (0.6, 0.5, 0.2), (0, 1.3, -0.27), 0.06, (-0.2, 0, 0))
    for row in range(3):
        for key in range(8):
            paint = "Amber" if key == 7 else "Dark"
            box(paint, (0.08, 0.03, 0.08), (key * 0.1 - 0.35, 1.06 - row * 0.0255, 0.05 + row * 0.1), 0, (0.25, 0, 0))


def drone():
    lathe("Shell", [(0.5, -0.05), (0.56, 0.05), (0.42, 0.26), (0.18, 0.36), (0, 0.36)], (0, 0, 0), 8)
    lathe("Dark", [(0, -0.3), (0.26, -0.3), (0.5, -0.05)], (0, 0, 0), 8)
    lathe("Red", [(0, -0.44), (0.13, -0.39), (0.19, -0.3)], (0, 0, 0), 8)
    box("Dark", (0.5, 0.2, 0.24), (0, 0.06, 0.47), 0.05)
    box("Steel", (0.025, 0.5, 0.025), (0.15, 0.55, -0.15), 0, (-0.3, 0, 0))
    for x in (-1, 1):
        box("Red", (0.14, 0.06, 0.03), (x * 0.11, 0.06, 0.59), 0, (0, 0, x * 0.25))
        box("Steel", (0.05, 0.4, 0.14), (x * 0.42, -0.3, 0), 0.015, (0, 0, x * 0.4))
        for z in (-1, 1):
            box("Steel", (0.09, 0.07, 0.7), (x * 0.5, 0.06, z * 0.5), 0.02, (0, x * z * pi / 4, 0))
            duct = [(0.33, -0.07), (0.39, -0.03), (0.37, 0.14), (0.32, 0.14), (0.33, -0.07)]
            lathe("Amber", duct, (x * 0.72, 0.08, z * 0.72), 10)


def rotor():
    lathe("Steel", [(0, -0.1), (0.2, -0.08), (0.2, 0.08), (0, 0.14)], (0, 0, 0), 6)
    for blade in range(5):
        angle = blade * 2 * pi / 5
        box("Dark", (0.82, 0.03, 0.36), (0.56 * cos(angle), 0, -0.56 * sin(angle)), 0, (0.4, angle, 0))


def rack():
    box("Dark", (1.1, 2.3, 0.8), (0, 1.15, 0), 0.05)
    box("Amber", (0.9, 0.05, 0.02), (0, 2.17, 0.4))
    for shelf in range(7):
        y = 0.28 + shelf * 0.275
        box("Steel", (0.92, 0.21, 0.06), (0, y, 0.41))
        box("Dark", (0.4, 0.08, 0.02), (0.2, y, 0.44))
        for lamp in range(1 + shelf * 5 % 3):
            box("Red" if (shelf + lamp) % 5 == 3 else "Cyan", (0.06, 0.035, 0.02), (lamp * 0.1 - 0.36, y, 0.445))


def crate():
    box("Amber", (0.64, 0.64, 0.64), (0, 0, 0), 0.04)
    box("Steel", (0.66, 0.1, 0.66), (0, 0, 0))
    for x in (-1, 1):
        box("Shell", (0.16, 0.16, 0.02), (0, 0, x * 0.335))
        for y in (-1, 1):
            for z in (-1, 1):
                box("Dark", (0.2, 0.2, 0.2), (x * 0.25, y * 0.25, z * 0.25), 0.035)


def grille():
    for side in (-1, 1):
        box("Amber", (1.36, 0.1, 0.14), (0, side * 0.63, 0), 0.02)
        box("Amber", (0.1, 1.2, 0.13), (side * 0.63, 0, 0), 0.02)
    for slat in range(7):
        box("Steel", (1.2, 0.08, 0.02), (0, slat * 0.155 - 0.465, 0), 0, (0.7, 0, 0))


def door():
    """One leaf, from the middle of the doorway towards +X."""
    box("Steel", (1.2, 2.8, 0.16), (0.6, 1.4, 0), 0.03)
    box("Shell", (0.8, 1.1, 0.22), (0.65, 2.0, 0), 0.04)
    box("Dark", (0.8, 0.5, 0.22), (0.65, 0.45, 0), 0.04)
    box("Dark", (1.16, 0.36, 0.18), (0.6, 1.08, 0))
    for stripe in range(4):
        box("Amber", (0.12, 0.32, 0.2), (0.2 + stripe * 0.27, 1.08, 0), 0, (0, 0, 0.5))


def agent():
    """The player, who faces -Z as characters do."""
    box("Suit", (0.44, 0.52, 0.28), (0, 1.22, 0), 0.07)
    box("Amber", (0.36, 0.08, 0.26), (0, 0.95, 0), 0.02)
    box("Dark", (0.32, 0.4, 0.16), (0, 1.25, 0.2), 0.04)
    box("Shell", (0.27, 0.29, 0.29), (0, 1.64, 0), 0.07)
    box("Cyan", (0.2, 0.06, 0.04), (0, 1.66, -0.135))
    for x in (-1, 1):
        box("Suit", (0.17, 0.82, 0.2), (x * 0.11, 0.52, 0), 0.04, (0, 0, x * 0.04))
        box("Dark", (0.17, 0.14, 0.3), (x * 0.13, 0.07, -0.04), 0.04)
        box("Shell", (0.17, 0.15, 0.22), (x * 0.28, 1.41, 0), 0.045)
        box("Suit", (0.11, 0.58, 0.13), (x * 0.31, 1.08, -0.03), 0.03, (0.12, 0, x * 0.1))


for build in (terminal, drone, rotor, rack, crate, grille, door, agent):
    bpy.ops.object.select_all(action="SELECT")
    bpy.ops.object.delete()
    parts.clear()
    build()
    bpy.ops.object.select_all(action="SELECT")
    bpy.context.view_layer.objects.active = parts[0]
    bpy.ops.object.join()
    parts[0].name = parts[0].data.name = build.__name__
    bpy.ops.wm.obj_export(
        filepath=str(MODELS / f"{build.__name__}.obj"), forward_axis="Y", up_axis="Z", export_uv=False
    )
