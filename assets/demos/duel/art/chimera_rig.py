"""The chimera's 80 joints. The root, the paws' IK targets and the sockets skin nothing."""

from math import cos, pi, sin

import bpy
from mathutils import Vector

SIDES = (("L", -1), ("R", 1))
MANE_JOINTS = 6
TAIL = [
    (0, y, z)
    for y, z in [(-1.1, 1.33), (-1.38, 1.3), (-1.65, 1.24), (-1.92, 1.28), (-2.14, 1.44), (-2.25, 1.68)]
    + [(-2.24, 1.93), (-2.14, 2.16), (-2.04, 2.38), (-1.93, 2.57), (-1.76, 2.68), (-1.56, 2.69)]
]
LEGS = {
    "fore": [(0.38, 0.62, 1.25), (0.42, 0.42, 0.72), (0.42, 0.66, 0.2), (0.42, 0.78, 0.09), (0.42, 0.98, 0.07)],
    "hind": [(0.32, -0.85, 1.2), (0.42, -0.58, 0.76), (0.42, -1.08, 0.42), (0.42, -0.98, 0.09), (0.42, -0.76, 0.07)],
}
WING = [(0.32, 0.3, 1.6), (0.9, -0.05, 2.0), (1.3, 0.35, 2.75)]
FINGERS = [
    [(1.95, 0.05, 3.05), (2.55, -0.6, 3.0)],
    [(1.85, -0.3, 2.62), (2.2, -1.05, 2.25)],
    [(1.45, -0.4, 2.32), (1.5, -1.1, 1.8)],
]


def mirror(points, sign):
    return [Vector((x * sign, y, z)) for x, y, z in points]


def build():
    rig = bpy.data.objects.new("Chimera", bpy.data.armatures.new("Chimera"))
    bpy.context.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    bones = rig.data.edit_bones

    def chain(parent, names, points):
        for name, head, tail in zip(names.split(), points, points[1:]):
            bone = bones.new(name)
            bone.head, bone.tail, bone.parent = head, tail, bones.get(parent)
            parent = name

    def socket(parent, name, point):
        chain(parent, name, [point, Vector(point) + Vector((0, 0.15, 0))])

    socket("", "root", (0, 0, 0))
    spine = [(-0.9, 1.24), (-0.5, 1.26), (-0.1, 1.26), (0.3, 1.28)]
    spine += [(0.8, 1.38), (1.03, 1.62), (1.25, 1.88), (1.9, 1.88)]
    chain("root", "pelvis spine1 spine2 chest neck1 neck2 head", [(0, y, z) for y, z in spine])
    chain("head", "jaw", [(0, 1.45, 1.7), (0, 1.95, 1.62)])
    for i in range(MANE_JOINTS):
        x, z = sin(2 * pi * i / MANE_JOINTS), cos(2 * pi * i / MANE_JOINTS)
        chain("neck2", f"mane{i}", [(0.3 * x, 1.25, 1.85 + 0.3 * z), (0.7 * x, 0.9, 1.85 + 0.7 * z)])
    goat = [(0, 0.1, 1.5), (0, 0, 1.95), (0, 0.02, 2.4), (0, 0.18, 2.85), (0, 0.75, 2.78)]
    chain("chest", "goat1 goat2 goat3 goat_head", goat)
    chain("goat_head", "goat_jaw goat_beard", [(0, 0.35, 2.77), (0, 0.66, 2.66), (0, 0.62, 2.4)])
    chain("pelvis", " ".join(f"tail{i}" for i in range(11)) + " snake_head", TAIL + [(0, -1.1, 2.66)])
    chain("snake_head", "snake_jaw snake_tongue", [(0, -1.52, 2.62), (0, -1.2, 2.59), (0, -0.9, 2.59)])
    for side, sign in SIDES:
        chain("head", f"ear.{side}", mirror([(0.28, 1.42, 2.18), (0.42, 1.42, 2.42)], sign))
        chain("goat_head", f"goat_ear.{side}", mirror([(0.15, 0.2, 2.88), (0.48, 0.2, 2.8)], sign))
        for leg, parent in (("fore", "chest"), ("hind", "pelvis")):
            points = mirror(LEGS[leg], sign)
            chain(parent, " ".join(f"{leg}_{part}.{side}" for part in ("upper", "lower", "foot", "toes")), points)
            chain("root", f"{leg}_target.{side}", points[2:4])
        chain("chest", f"wing_arm.{side} wing_forearm.{side}", mirror(WING, sign))
        for i, finger in enumerate(FINGERS):
            chain(f"wing_forearm.{side}", f"finger{i}.{side} tip{i}.{side}", mirror(WING[2:] + finger, sign))
    socket("head", "mouth", (0, 2.0, 1.7))
    socket("head", "crown", (0, 1.4, 2.6))
    socket("chest", "heart", (0, 0.7, 1.35))
    socket("goat_head", "goat_mouth", (0, 0.8, 2.72))
    socket("snake_head", "snake_mouth", (0, -1.08, 2.62))
    assert len(bones) == 80, len(bones)

    bpy.ops.object.mode_set(mode="OBJECT")
    for side, _ in SIDES:
        for leg in LEGS:
            reach = rig.pose.bones[f"{leg}_lower.{side}"].constraints.new("IK")
            reach.chain_count, reach.use_stretch = 2, False
            level = rig.pose.bones[f"{leg}_foot.{side}"].constraints.new("COPY_ROTATION")
            for constraint in (reach, level):
                constraint.target, constraint.subtarget = rig, f"{leg}_target.{side}"
    return rig
