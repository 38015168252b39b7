"""What the model scripts share. They give points in Kiln's axes: X right, Y up, Z towards the viewer."""
import math
import os

import bpy
from mathutils import Euler, Vector

GAME = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
FRAMES = 24


def reset():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = FRAMES


def to_blender(point):
    return Vector((point[0], -point[2], point[1]))


def rgb(color):
    return [int(color[i : i + 2], 16) / 255 for i in (1, 3, 5)]


def link(name, data=None):
    thing = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(thing)
    return thing


class Shape:
    """Flat faces, each of one colour. A corner is a point and the name of the bone that moves it."""

    def __init__(self):
        self.vertices, self.faces = {}, []

    def face(self, color, corners, uvs=None):
        # Faces of one colour share their corners, which makes a smaller file.
        keys = [(tuple(round(n, 3) for n in point), bone, color) for point, bone in corners]
        self.faces.append(([self.vertices.setdefault(key, len(self.vertices)) for key in keys], uvs))

    def tube(self, color, joints, sides=6):
        """Skins joints of (point, radius, bone). A radius may be (width, depth)."""
        points = [Vector(joint[0]) for joint in joints]
        rings, across = [], Vector((1, 0, 0))
        for i, (_, radius, bone) in enumerate(joints):
            along = (points[min(i + 1, len(points) - 1)] - points[max(i - 1, 0)]).normalized()
            across = across - along * across.dot(along)
            across = across.normalized() if across.length > 0.01 else along.orthogonal().normalized()
            under = across.cross(along)
            width, depth = radius if isinstance(radius, tuple) else (radius, radius)
            angles = [(side - 0.5) / sides * math.tau for side in range(sides)]
            rings.append([(points[i] + across * math.sin(a) * width + under * math.cos(a) * depth, bone) for a in angles])
        for i, (near, far) in enumerate(zip(rings, rings[1:])):
            for side in range(sides):
                after = (side + 1) % sides
                corners = [near[side], near[after], far[after], far[side]]
                self.face(color, corners if joints[i + 1][1] else corners[:3])
        for ring, joint in ((rings[0], joints[0]), (rings[-1], joints[-1])):
            if joint[1]:
                self.face(color, ring)

    def spike(self, color, base, tip, radius, bone=None, sides=4):
        self.tube(color, [(base, radius, bone), (tip, 0, bone)], sides)

    def ball(self, color, centre, radius, bone=None, sides=6, squash=1.0):
        x, y, z = centre
        rows = ((-1, 0.35), (-0.45, 0.95), (0.45, 0.95), (1, 0.35))
        self.tube(color, [((x, y + up * radius * squash, z), out * radius, bone) for up, out in rows], sides)

    def build(self, name, plain_uv=None):
        mesh = bpy.data.meshes.new(name)
        mesh.from_pydata([to_blender(point) for point, _, _ in self.vertices], [], [face for face, _ in self.faces])
        colors = mesh.color_attributes.active_color = mesh.color_attributes.new("Color", "BYTE_COLOR", "POINT")
        mesh.color_attributes.render_color_index = 0
        for stored, (_, _, color) in zip(colors.data, self.vertices):
            stored.color_srgb = rgb(color) + [1]
        if plain_uv:
            corners = [uv for face, uvs in self.faces for uv in uvs or [plain_uv] * len(face)]
            for stored, uv in zip(mesh.uv_layers.new().data, corners):
                stored.uv = uv
        return link(name, mesh)


def rig(shape, name, bones, clips):
    """Skins a shape to bones of name: (point, parent). A clip is (seconds, pose), where pose(phase) gives each bone's
    turns about X, Y and Z for a phase from 0 to 2 pi."""
    armature = link("Rig", bpy.data.armatures.new("Rig"))
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for bone_name, (point, parent) in bones.items():
        # Every bone lies along Blender's Y, so that its own axes are the world's.
        bone = armature.data.edit_bones.new(bone_name)
        bone.head = to_blender(point)
        bone.tail = bone.head + Vector((0, 0.3, 0))
        bone.parent = armature.data.edit_bones[parent] if parent else None
    bpy.ops.object.mode_set(mode="OBJECT")

    skin = shape.build(name)
    groups = {bone: skin.vertex_groups.new(name=bone) for bone in bones}
    for index, (_, bone, _) in enumerate(shape.vertices):
        shared = bone.split("+")
        for part in shared:
            groups[part].add([index], 1 / len(shared), "REPLACE")
    skin.parent = armature
    skin.modifiers.new("Skin", "ARMATURE").object = armature

    armature.animation_data_create()
    for clip, (seconds, pose) in clips.items():
        action = armature.animation_data.action = bpy.data.actions.new(clip)
        last = round(seconds * FRAMES)
        for frame in range(last + 1):
            turns = pose(frame / last * math.tau)
            for bone in armature.pose.bones:
                bone.rotation_quaternion = Euler(to_blender(turns.get(bone.name, (0, 0, 0)))).to_quaternion()
                bone.keyframe_insert("rotation_quaternion", frame=frame)
        armature.animation_data.nla_tracks.new().strips.new(clip, 0, action)
        armature.animation_data.nla_tracks[-1].name = clip
    armature.animation_data.action = None


def both_sides(turns):
    """Gives the left bones, "wing.L", the mirror image of the turns of the right ones, "wing.R"."""
    return {**turns, **{name[:-1] + "L": (x, -y, -z) for name, (x, y, z) in turns.items() if name.endswith(".R")}}


def export_glb(name):
    """With no normals Kiln shades flat."""
    bpy.ops.export_scene.gltf(filepath=os.path.join(GAME, "models", name), export_normals=False)


def export_fbx(name):
    bpy.ops.export_scene.fbx(
        filepath=os.path.join(GAME, "models", name),
        add_leaf_bones=False,
        bake_anim_use_all_actions=False,
        bake_anim_force_startend_keying=False,
        use_metadata=False,
    )
