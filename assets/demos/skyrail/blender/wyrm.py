"""The wyrm, rearing towards +Z. Writes models/wyrm.glb: blender -b -P wyrm.py"""
import os
import sys
from math import cos, sin

sys.dont_write_bytecode = True
sys.path.append(os.path.dirname(os.path.abspath(__file__)))
import kit

HIDE, DARK, BELLY, IVORY = "#5b3fa8", "#35246b", ["#ffc45c", "#f0953c"], "#fff1d6"
WEB, WEB_DARK, HEM, EYE = "#f0436a", "#c42a62", "#ff9350", "#fff35c"

kit.reset()
shape = kit.Shape()

# From the nape to the tip of the tail: bone, point, radius.
SPINE = [
    ("head", (0, 5.7, 2.2), 0.95), ("neck2", (0, 4.6, 0.9), 1.0), ("neck1", (0, 2.8, 0.4), 1.35),
    ("chest", (0, 0.7, 0.5), 2.25), ("chest", (0, -1.2, 0), 2.15), ("hips", (0, -3.2, -1), 1.7),
    ("tail1", (0, -5.2, -2.4), 1.2), ("tail2", (0, -7, -4.4), 0.95), ("tail3", (0, -8, -7), 0.72),
    ("tail4", (0, -8, -10), 0.5), ("tail5", (0, -7, -12.8), 0.25),
]
places = {bone: point for bone, point, _ in SPINE}
bones = {"chest": ((0, 0, 0), None)}
for chain in (["chest", "neck1", "neck2", "head"], ["chest", "hips"] + [f"tail{i}" for i in range(1, 6)]):
    bones.update({bone: (places[bone], parent) for parent, bone in zip(chain, chain[1:])})
bones["jaw"] = ((0, 5.3, 2.6), "head")
bones["mouth"] = ((0, 4.8, 5.4), "head")

shape.tube(HIDE, [(point, radius, bone) for bone, point, radius in SPINE], 8)
for i, ((bone, (_, y, z), radius), (after, (_, y2, z2), radius2)) in enumerate(zip(SPINE, SPINE[1:])):
    length = ((y2 - y) ** 2 + (z2 - z) ** 2) ** 0.5
    out_y, out_z = (z2 - z) / length, (y - y2) / length
    shape.spike(WEB, (0, y - out_y * radius * 0.7, z - out_z * radius * 0.7), (0, y - out_y * (radius + 1.3), z - out_z * (radius + 1.3)), 0.45, bone)
    for half in (0, 1):
        plate = []
        for share, width in ((half / 2, 0.7), (half / 2 + 0.55, 0.58)):
            r = radius + (radius2 - radius) * share
            point = (0, y + (y2 - y) * share + out_y * r * 0.62, z + (z2 - z) * share + out_z * r * 0.62)
            plate.append((point, (r * width * 1.1, r * 0.5), bone if share < 0.3 else after if share > 0.8 or bone == after else bone + "+" + after))
        shape.tube(BELLY[half], plate)
shape.tube(WEB, [((0, -7.1, -12.5), 0.2, "tail5"), ((0, -6.5, -13.8), (1.4, 0.25), "tail5"), ((0, -5.2, -16.2), 0, "tail5")], 4)

shape.tube(HIDE, [((0, 6.1, 1.4), 0.8, "head"), ((0, 6.05, 2.7), (1.45, 1.1), "head"), ((0, 5.65, 4), (0.95, 0.62), "head"), ((0, 5.35, 5.5), (0.66, 0.42), "head")])
shape.tube(BELLY[1], [((0, 5.1, 2.5), (1.1, 0.5), "jaw"), ((0, 4.7, 4), (0.8, 0.32), "jaw"), ((0, 4.55, 5.2), (0.5, 0.22), "jaw")])
shape.spike(IVORY, (0, 5.6, 5), (0, 6.6, 5.3), 0.26, "head")
shape.spike(WEB, (0, 4.5, 4.2), (0, 3.3, 3.9), 0.32, "jaw")

for s, side in ((1, ".R"), (-1, ".L")):
    arm, fore, hand, leg, claw = (name + side for name in ("arm", "fore", "hand", "leg", "claw"))
    shoulder, elbow, wrist = (s * 1.5, 1.5, -0.4), (s * 5, 2.8, -1.4), (s * 8.4, 6.2, 0)
    bones.update({arm: (shoulder, "chest"), fore: (elbow, arm), hand: (wrist, fore)})
    bones.update({leg: ((s * 1.3, -3, -0.8), "hips"), claw: ((s * 1.8, 0.3, 1), "chest")})

    shape.tube(IVORY, [((s * 0.8, 6.7, 2.4), 0.42, "head"), ((s * 1.7, 7.7, 1.5), 0.34, "head"), ((s * 1.9, 8.9, 1.2), 0.2, "head"), ((s * 1.4, 9.9, 1.6), 0, "head")], 5)
    for i in range(3):
        shape.spike(WEB, (s * 1.1, 6.1 - i * 0.4, 2.4), (s * (2.9 - i * 0.3), 6.8 - i * 1.1, 1.4), 0.36, "head")
        shape.spike(IVORY, (s * (0.5 + i * 0.13), 5.15 + i * 0.06, 5.3 - i * 0.55), (s * (0.5 + i * 0.13), 4.45 + i * 0.15, 5.35 - i * 0.55), 0.15, "head")
    shape.tube(EYE, [((s * 0.45, 6.2, 3.95), 0.08, "head"), ((s * 0.88, 6.38, 3.6), 0.3, "head"), ((s * 1.35, 6.6, 3.1), 0, "head")], 4)
    shape.spike(DARK, (s * 0.3, 6.5, 3.8), (s * 1.7, 7.2, 3), 0.26, "head")

    shape.tube(HIDE, [(shoulder, 0.85, "chest"), (elbow, 0.5, arm + "+" + fore), (wrist, 0.42, hand)], 5)
    shape.spike(IVORY, wrist, (s * 8.1, 8, 0.7), 0.36, hand)
    tips = [((s * 16, 4.4, -0.4), hand), ((s * 14.4, -0.4, -1.4), hand), ((s * 10.4, -2.8, -2.2), hand + "+" + fore),
            ((s * 5.8, -2.6, -2.6), arm), ((s * 1.2, -2.8, -1.4), "hips")]
    roots = [(wrist, hand)] * 3 + [(elbow, arm + "+" + fore), (shoulder, "chest")]

    def between(a, b, share):
        return tuple(p + (q - p) * share for p, q in zip(a[0], b[0])), (a if share < 0.5 else b)[1]

    for i in range(4):
        shape.tube(DARK, [(roots[i][0], 0.3, roots[i][1]), (tips[i][0], 0.1, tips[i][1])], 4)
        scallop = between(between(tips[i], tips[i + 1], 0.49), roots[i], 0.2)
        rim = [tips[i], scallop, tips[i + 1]]
        inner = [between(corner, root, 0.16) for corner, root in zip(rim, (roots[i], roots[i], roots[i + 1]))]
        shape.face(WEB, [roots[i], inner[0], inner[1]])
        shape.face(WEB_DARK, [roots[i], inner[1], inner[2]] + ([roots[i + 1]] if i > 1 else []))
        for j in (0, 1):
            shape.face(HEM, [inner[j], rim[j], rim[j + 1], inner[j + 1]])

    for bone, joints in (
        (leg, [((s * 1.2, -2.8, -0.9), 1.1), ((s * 2.7, -3.7, 0.9), 0.75), ((s * 2.5, -5.4, -0.2), 0.4), ((s * 2.7, -6.3, 0.8), 0.45)]),
        (claw, [((s * 1.7, 0.4, 0.9), 0.7), ((s * 2.9, -0.9, 1.8), 0.45), ((s * 2.2, -0.4, 3.5), 0.4)]),
    ):
        shape.tube(HIDE, [(point, radius, bone) for point, radius in joints], 5)
        x, y, z = joints[-1][0]
        for toe in (-1, 0, 1):
            shape.spike(IVORY, (x + toe * 0.25, y, z), (x + toe * 0.6, y - 0.9, z + 0.8), 0.2, bone)


def flight(beat, sweep, neck, gape, thrash=1):
    return lambda t: kit.both_sides({
        "chest": (0.05 * sin(t - 1), 0, 0),
        "neck1": (neck + 0.06 * sin(t - 1.6), 0.04 * thrash * sin(t), 0),
        "neck2": (neck * 0.5, 0.05 * thrash * sin(t - 1), 0),
        "head": (0.12 - neck * 1.5 - gape * 0.4 - 0.09 * sin(t - 1.4), 0, 0),
        "jaw": (gape + 0.06 * sin(2 * t), 0, 0),
        "arm.R": (0, sweep + beat * 0.6 * cos(t), beat * sin(t) + 0.05),
        "fore.R": (0, beat * 0.3 * cos(t - 0.6), beat * 0.5 * sin(t - 0.7)),
        "hand.R": (0, sweep * 0.5 + beat * 0.5 * cos(t - 1), beat * 0.6 * sin(t - 1.3)),
        "leg.R": (0.2 * sin(t - 2), 0, 0),
        "claw.R": (-gape * 0.7 + 0.15 * sin(t - 1), gape * 0.5, 0),
        **{f"tail{i}": (0.08 * sin(t - i), 0.3 * cos(t - i * 0.7), 0.14 * cos(t - i * 0.7)) for i in range(1, 6)},
    })


kit.rig(shape, "Wyrm", bones, {
    "Hover": (1.5, flight(0.3, 0, 0, 0.1)),
    "Spit": (1.25, flight(0.28, 0.1, 0.35, 0.6)),
    "Roar": (0.83, flight(0.2, -0.1, -0.2, 0.85, 4)),
    "Guard": (1.5, flight(0.1, -0.85, 0.3, 0.05)),
    "Dive": (0.67, flight(0.12, 0.85, 0.3, 0.7)),
    "Fall": (1.25, flight(0.4, -0.4, -0.4, 0.7, 6)),
})
kit.export_glb("wyrm.glb")
