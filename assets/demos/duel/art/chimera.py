"""Writes models/chimera.glb and its palettes: blender -b -P art/chimera.py"""

import sys
from pathlib import Path

import bpy
import numpy

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).parent))
numpy.bool = bool  # Blender 3.4's glTF exporter uses a name that NumPy 1.24 dropped.

import chimera_body
import chimera_clips
import chimera_rig
from sculpt import GAME, Palette

# A new coat is one more palette.
PAINTS = {
    # paint: (Ember, Frost)
    "coat": ("#eda13c", "#c5dcf0"),
    "belly": ("#ffe6b8", "#ffffff"),
    "mane_light": ("#f4622a", "#3fb6e8"),
    "mane": ("#cf3327", "#2a72d0"),
    "mane_dark": ("#861e2c", "#25378c"),
    "wing": ("#dd4530", "#3f7fdc"),
    "wing_edge": ("#ff9440", "#7fe0f2"),
    "wool": ("#8a5a58", "#7480b0"),
    "horn": ("#d8b077", "#9fb4d6"),
    "ivory": ("#fff4da", "#f2fbff"),
    "scales": ("#6fae48", "#a070e0"),
    "scales_dark": ("#2f7548", "#5e3fa8"),
    "mouth": ("#b02848", "#b04078"),
    "dark": ("#2c1820", "#181c38"),
    "eye": ("#fff04a", "#70ffe8"),
}


def bind(body, bones_of_vertices, rig):
    for vertex, bones in enumerate(bones_of_vertices):
        for bone in bones:
            group = body.vertex_groups.get(bone) or body.vertex_groups.new(name=bone)
            group.add([vertex], 1 / len(bones), "ADD")
    body.parent = rig
    body.modifiers.new("Skin", "ARMATURE").object = rig


bpy.ops.wm.read_factory_settings(use_empty=True)
ember = Palette("textures/ember.png", {paint: colors[0] for paint, colors in PAINTS.items()})
Palette("textures/frost.png", {paint: colors[1] for paint, colors in PAINTS.items()})
Palette("textures/eyes.png", {paint: "#ffffff" if paint == "eye" else "#000000" for paint in PAINTS})

rig, skin = chimera_rig.build(), chimera_body.build()
body = skin.to_object("Body", ember)
bind(body, skin.bones, rig)
chimera_clips.add_to(rig)
bpy.ops.export_scene.gltf(filepath=str(GAME / "models/chimera.glb"), export_normals=False, export_force_sampling=False)
