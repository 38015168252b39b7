"""The swift and its rider, facing -Z. Writes models/swift.fbx: blender -b -P swift.py"""
import os
import sys
from math import cos, sin

sys.dont_write_bytecode = True
sys.path.append(os.path.dirname(os.path.abspath(__file__)))
import kit

WHITE, TEAL, DEEP, NAVY = "#fff8ec", "#22c7c0", "#0f8fa8", "#1d3a6e"
GOLD, SCARF, LEATHER, SKIN = "#ffc233", "#ff4f38", "#8a4b2d", "#f5bd8f"

kit.reset()
shape = kit.Shape()
bones = {
    "body": ((0, 0, 0), None),
    "head": ((0, 0.15, -0.9), "body"),
    "tail": ((0, 0, 0.9), "body"),
    "rider": ((0, 0.4, -0.05), "body"),
    "scarf1": ((0, 1.05, -0.2), "rider"),
    "scarf2": ((0.1, 1.12, 0.4), "scarf1"),
    "scarf3": ((0.2, 1.15, 1.0), "scarf2"),
}

shape.tube(WHITE, [
    ((0, 0.02, 1.25), (0.2, 0.08), "tail"), ((0, 0, 0.6), (0.42, 0.32), "body"), ((0, -0.03, -0.2), (0.56, 0.5), "body"),
    ((0, 0.12, -0.9), 0.34, "body+head"), ((0, 0.3, -1.3), 0.36, "head"), ((0, 0.3, -1.65), 0.2, "head"),
], 8)
shape.spike(GOLD, (0, 0.3, -1.62), (0, 0.18, -2.25), 0.19, "head")
for i in range(3):
    shape.spike(TEAL, (0, 0.55, -1.45 + i * 0.14), (0, 1.0 - i * 0.14, -1.0 + i * 0.14), 0.1, "head")

shape.tube(LEATHER, [((0, 0.42, 0.42), (0.3, 0.12), "body"), ((0, 0.42, -0.45), (0.36, 0.13), "body")])
shape.tube(NAVY, [((0, 0.45, 0.1), 0.21, "rider"), ((0, 0.88, -0.14), (0.27, 0.19), "rider"), ((0, 1.04, -0.24), 0.1, "rider")])
shape.ball(SKIN, (0, 1.2, -0.36), 0.16, "rider")
shape.ball(GOLD, (0, 1.28, -0.3), 0.2, "rider", squash=0.8)
shape.ball(SCARF, (0, 1.04, -0.24), 0.2, "rider", squash=0.4)
shape.tube(SCARF, [
    ((0, 1.05, -0.2), (0.08, 0.04), "scarf1"), ((0.1, 1.12, 0.4), (0.14, 0.04), "scarf2"),
    ((0.2, 1.15, 1.0), (0.15, 0.04), "scarf3"), ((0.3, 1.2, 1.7), 0, "scarf3"),
], 4)

for s, side in ((1, ".R"), (-1, ".L")):
    arm, hand = "arm" + side, "hand" + side
    wrist = arm + "+" + hand
    bones[arm] = ((s * 0.4, 0.15, -0.35), "body")
    bones[hand] = ((s * 1.6, 0.2, -0.7), arm)
    shape.ball(NAVY, (s * 0.28, 0.4, -1.45), 0.08, "head", 4)
    shape.tube(NAVY, [((s * 0.25, 0.9, -0.15), 0.08, "rider"), ((s * 0.36, 0.68, -0.4), 0.07, "rider"), ((s * 0.16, 0.55, -0.72), 0.06, "body")], 4)
    shape.tube(LEATHER, [((s * 0.15, 0.52, 0.1), 0.12, "body"), ((s * 0.48, 0.38, -0.15), 0.1, "body"), ((s * 0.55, 0.05, 0.25), 0.08, "body")], 4)

    edge = [((s * 0.35, 0.15, -0.5), "body"), ((s * 1.0, 0.2, -0.68), arm), ((s * 1.6, 0.2, -0.8), wrist),
            ((s * 2.2, 0.18, -0.66), hand), ((s * 2.75, 0.15, -0.35), hand)]
    shape.tube(WHITE, [(point, 0.17 - i * 0.03, bone) for i, (point, bone) in enumerate(edge)], 5)
    # Each span of the wing has two feathers in three bands of colour, swept further out towards the tip.
    for i in range(8):
        (a, near), (b, far) = edge[i // 2], edge[i // 2 + 1]

        def at(across, back):
            share = (i % 2 + across) / 2
            x, y, z = (p + (q - p) * share for p, q in zip(a, b))
            sweep = ((i + across) / 8) ** 2 * 1.05
            return (x + s * sin(sweep) * back * 1.35, y - back * 0.2, z + cos(sweep) * back * 1.35), far if share > 0.4 else near

        shape.face(WHITE, [at(0, 0), at(1, 0), at(1, 0.35), at(0, 0.35)])
        shape.face(TEAL if i % 2 else DEEP, [at(0, 0.35), at(1, 0.35), at(1, 0.8), at(0, 0.8)])
        shape.face(NAVY if i > 3 else GOLD, [at(0, 0.8), at(1, 0.8), at(0.7, 1.05 + i * 0.025)])

    fork = [(0, 0.05, 1.0), (s * 0.28, 0.05, 1.0), (s * 0.6, 0.1, 1.9), (0, 0.05, 1.65)]
    shape.face(TEAL, [(point, "tail") for point in fork])
    shape.face(NAVY, [(point, "tail") for point in (fork[2], (s * 0.95, 0.2, 3.0), (s * 0.25, 0.07, 1.76))])


def flight(beat, lift, lean):
    return lambda t: kit.both_sides({
        "body": (0.04 * sin(t), 0, 0),
        "head": (-0.06 * sin(t), 0, 0),
        "tail": (0.14 * sin(t - 1), 0, 0),
        "rider": (lean + 0.05 * sin(t - 0.6), 0, 0),
        "arm.R": (0, 0.08 * cos(t), lift + beat * sin(t)),
        "hand.R": (0, 0, -0.1 + beat * 0.9 * sin(t - 1)),
        **{f"scarf{i}": (0.15 * sin(2 * t - i), 0.3 * sin(3 * t - i * 1.4), 0) for i in (1, 2, 3)},
    })


kit.rig(shape, "Swift", bones, {"Fly": (0.92, flight(0.36, 0.16, 0)), "Dash": (0.5, flight(0.55, 0.1, -0.35)), "Fall": (0.75, flight(0.25, 0.9, 0.6))})
kit.export_fbx("swift.fbx")
