"""The chimera's skin: a lion with a goat on its back, a dragon's wings and a snake for a tail."""

from math import cos, pi, sin

from chimera_rig import FINGERS, LEGS, MANE_JOINTS, SIDES, TAIL, WING, mirror
from mathutils import Vector
from sculpt import Sculpture


def two_tone(back, belly, belly_sides):
    return lambda segment, side: belly if side in belly_sides else back


def torso(skin):
    rings = [
        (-1.25, 1.27, 0.15, 0.16, "pelvis"),
        (-1.08, 1.23, 0.35, 0.35, "pelvis"),
        (-0.78, 1.22, 0.41, 0.39, "pelvis"),
        (-0.38, 1.26, 0.34, 0.31, "spine1"),
        (0.0, 1.21, 0.42, 0.43, "spine2"),
        (0.42, 1.2, 0.52, 0.55, "chest"),
        (0.8, 1.3, 0.48, 0.53, "chest neck1"),
        (1.03, 1.6, 0.42, 0.42, "neck1 neck2"),
        (1.2, 1.85, 0.32, 0.32, "neck2"),
    ]
    skin.tube([((0, y, z), *rest) for y, z, *rest in rings], two_tone("coat", "belly", (4, 5, 6)), 10)
    for y, z, size, bone in [(-0.3, 1.53, 0.3, "spine1"), (-0.55, 1.53, 0.28, "spine1"), (-0.8, 1.56, 0.22, "pelvis")]:
        skin.tube([((0, y, z), 0.05, 0.15, bone), ((0, y - 0.18, z + size), 0, 0, bone)], "mane", 4)


def lion_head(skin):
    rings = [(1.15, 1.92, 0.3, 0.3), (1.38, 1.94, 0.42, 0.37), (1.6, 1.95, 0.37, 0.3), (1.73, 1.9, 0.23, 0.19)]
    rings += [(1.96, 1.86, 0.18, 0.125), (2.02, 1.84, 0.12, 0.09)]
    skin.tube([((0, y, z), w, h, "head") for y, z, w, h in rings], two_tone("coat", "belly", (3, 4, 5)), 8)
    skin.tube([((0, 2.03, 1.96), 0.12, 0.06, "head"), ((0, 2.06, 1.82), 0, 0, "head")], "dark", 4)
    jaw = [((0, 1.4, 1.66), 0.26, 0.12, "jaw"), ((0, 1.72, 1.63), 0.19, 0.08, "jaw")]
    jaw += [((0, 1.96, 1.63), 0.13, 0.07, "jaw")]
    skin.tube(jaw, two_tone("belly", "mouth", (0,)), 6)
    skin.spike((0, 1.84, 1.6), (0, 1.78, 1.36), 0.11, "belly", "jaw")
    for side, s in SIDES:
        skin.ball((s * 0.105, 1.92, 1.78), (0.125, 0.15, 0.09), "belly", "head")
        skin.spike((s * 0.14, 1.94, 1.75), (s * 0.15, 1.96, 1.52), 0.04, "ivory", "head")
        skin.spike((s * 0.07, 1.92, 1.67), (s * 0.075, 1.94, 1.77), 0.028, "ivory", "jaw")
        skin.ball((s * 0.205, 1.655, 2.035), (0.105, 0.075, 0.07), "dark", "head")
        skin.ball((s * 0.21, 1.685, 2.035), (0.075, 0.065, 0.05), "eye", "head")
        skin.ball((s * 0.205, 1.738, 2.035), (0.02, 0.02, 0.04), "dark", "head", 4)
        brow = [((s * 0.07, 1.75, 2.06), 0.03, 0.03), ((s * 0.22, 1.68, 2.14), 0.06, 0.05)]
        brow += [((s * 0.42, 1.53, 2.2), 0, 0)]
        skin.tube([(*ring, "head") for ring in brow], "mane_dark", 4, (0, 0, 1))
        ear = [((s * 0.27, 1.45, 2.15), 0.1, 0.05), ((s * 0.37, 1.47, 2.33), 0.14, 0.06)]
        ear += [((s * 0.45, 1.46, 2.49), 0, 0)]
        skin.tube([(*ring, f"ear.{side}") for ring in ear], two_tone("coat", "mouth", (3,)), 6)
        for z in (1.72, 1.86):
            skin.spike((s * 0.3, 1.55, z + 0.04), (s * 0.58, 1.42, z - 0.12), 0.11, "belly", "head")


def mane(skin):
    """Rows of locks that sweep back from the face and hang lower over the chest."""
    rows = [(1.36, 1.93, 0.33, 0.4, 0.12, "mane_light"), (1.2, 1.87, 0.38, 0.5, 0.3, "mane")]
    rows += [(1.02, 1.73, 0.4, 0.44, 0.48, "mane"), (0.85, 1.52, 0.42, 0.3, 0.55, "mane_dark")]
    for row, (y, z, radius, reach, sweep, paint) in enumerate(rows):
        for lock in range(14):
            turn = (lock + row % 2 / 2) / 14
            out = Vector((sin(2 * pi * turn), 0, cos(2 * pi * turn)))
            hang = max(0, -out.z)
            length = reach * (1 - 0.15 * (lock % 2))
            base = Vector((0, y + 0.05 * row * hang, z)) + out * radius
            middle = base + out * length * 0.55 + Vector((0, -sweep * 0.15 * (1 - hang), 0))
            tip = base + out * length + Vector((0, -sweep * (1 - 0.8 * hang), -0.08 - 0.1 * hang))
            root = ("head", "neck2", "neck2 neck1", "neck1")[row]
            joint = f"mane{round(turn * MANE_JOINTS) % MANE_JOINTS}"
            rings = [(base, 0.15, 0.13, root), (middle, 0.21, 0.13, f"{root} {joint}"), (tip, 0, 0, joint)]
            skin.tube(rings, paint, 4, (out.z, 0, -out.x))


def goat(skin):
    neck = [((0, 0.1, 1.45), 0.3, 0.34, "chest"), ((0, 0, 1.95), 0.21, 0.24, "goat1 goat2")]
    neck += [((0, 0.02, 2.4), 0.16, 0.18, "goat2 goat3"), ((0, 0.2, 2.86), 0.14, 0.15, "goat3 goat_head")]
    skin.tube(neck, "wool", 7)
    for z, radius, bone in [(1.95, 0.2, "goat1"), (2.2, 0.17, "goat2"), (2.45, 0.14, "goat2")]:
        for i in range(7):
            out = Vector((sin(2 * pi * i / 7 + z * 9), cos(2 * pi * i / 7 + z * 9), 0)) * radius
            skin.spike(Vector((0, 0, z)) + out * 0.6, Vector((0, 0, z - 0.34)) + out * 1.75, 0.12, "wool", bone)
    head = [(0.05, 2.9, 0.1, 0.1), (0.2, 2.91, 0.19, 0.19), (0.42, 2.88, 0.17, 0.16), (0.68, 2.78, 0.1, 0.085)]
    head += [(0.78, 2.75, 0.07, 0.055)]
    skin.tube([((0, y, z), w, h, "goat_head") for y, z, w, h in head], lambda i, _: "dark" if i == 3 else "wool")
    skin.tube([((0, 0.32, 2.76), 0.12, 0.06, "goat_jaw"), ((0, 0.7, 2.66), 0.065, 0.04, "goat_jaw")], "wool")
    skin.spike((0, 0.6, 2.66), (0, 0.6, 2.33), 0.075, "belly", "goat_beard")
    for side, s in SIDES:
        skin.ball((s * 0.14, 0.43, 2.93), (0.04, 0.06, 0.04), "eye", "goat_head")
        ear = [((s * 0.14, 0.2, 2.88), 0.04, 0.03), ((s * 0.3, 0.22, 2.85), 0.08, 0.03), ((s * 0.48, 0.22, 2.78), 0, 0)]
        skin.tube([(*ring, f"goat_ear.{side}") for ring in ear], "wool", 4, (0, 1, 0))
        horn = []
        for i in range(12):
            t = i / 11
            angle, radius, girth = 0.15 + t * 5.4, 0.36 - 0.15 * t, 0.105 * (1 - t**2)
            point = (s * (0.09 + 0.42 * t), -0.06 + radius * cos(angle), 2.98 + radius * sin(angle))
            horn.append((point, girth, girth, "goat_head"))
        skin.tube(horn, lambda i, _: "horn" if i % 2 else "ivory", 5)


def snake(skin):
    rings = []
    for i, point in enumerate(TAIL):
        girth = 0.165 - 0.005 * i
        rings.append((point, girth, girth, f"tail{max(i - 1, 0)} " + (f"tail{i}" if i < 11 else "snake_head")))
    skin.tube(rings, lambda i, side: "belly" if side == 3 else "scales" if i % 2 else "scales_dark")
    hood = [(TAIL[i], width, 0.05, rings[i][3]) for i, width in [(6, 0.1), (7, 0.27), (8, 0.37), (9, 0.33), (10, 0.13)]]
    skin.tube(hood, two_tone("scales_dark", "mane_light", (2, 3, 4)))
    head = [(-1.62, 2.69, 0.11, 0.1), (-1.45, 2.71, 0.2, 0.11), (-1.25, 2.7, 0.15, 0.08), (-1.08, 2.67, 0.07, 0.04)]
    skin.tube([((0, y, z), w, h, "snake_head") for y, z, w, h in head], two_tone("scales", "mouth", (3,)))
    jaw = [((0, -1.54, 2.61), 0.15, 0.05, "snake_jaw"), ((0, -1.13, 2.58), 0.06, 0.025, "snake_jaw")]
    skin.tube(jaw, two_tone("belly", "mouth", (0,)))
    for _, s in SIDES:
        skin.ball((s * 0.125, -1.3, 2.75), (0.04, 0.06, 0.035), "eye", "snake_head")
        skin.spike((s * 0.06, -1.15, 2.66), (s * 0.06, -1.15, 2.51), 0.02, "ivory", "snake_head")
        skin.spike((0, -1.25, 2.61), (s * 0.04, -0.88, 2.6), 0.02, "mouth", "snake_tongue")


def leg(skin, name, side, s):
    hip, knee, ankle, ball, _ = mirror(LEGS[name], s)
    upper, lower, foot, toes = (f"{name}_{part}.{side}" for part in ("upper", "lower", "foot", "toes"))
    thigh = 0.34 if name == "hind" else 0.29
    rings = [(hip + Vector((-s * 0.08, 0, 0.3)), 0.1, 0.15, upper), (hip, 0.22, thigh, upper)]
    rings += [(hip.lerp(knee, 0.55), 0.21, thigh - 0.04, upper), (knee, 0.16, 0.18, f"{upper} {lower}")]
    rings += [(ankle, 0.115, 0.115, f"{lower} {foot}"), (ball, 0.13, 0.12, foot)]
    skin.tube(rings, "coat", 7)
    skin.ball(ball + Vector((0, 0.04, 0.02)), (0.19, 0.22, 0.125), "belly", toes)
    for x in (-0.11, 0, 0.11):
        toe = ball + Vector((x, 0.19 - abs(x) * 0.3, -0.015))
        skin.ball(toe, (0.068, 0.1, 0.08), "belly", toes, 5)
        skin.spike(toe + Vector((0, 0.06, 0.02)), toe + Vector((x * 0.2, 0.2, -0.06)), 0.035, "dark", toes, 3)
    tuft, bone = (knee, upper) if name == "fore" else (ankle, lower)
    for drop in (0, 0.13):
        skin.spike(tuft - Vector((0, 0.04, drop)), tuft - Vector((0, 0.38 - drop, drop - 0.06)), 0.1, "mane", bone)


def wing(skin, side, s):
    shoulder, elbow, wrist = mirror(WING, s)
    arm, forearm = f"wing_arm.{side}", f"wing_forearm.{side}"
    rings = [(shoulder, 0.15, 0.15, f"chest {arm}"), (elbow, 0.09, 0.09, f"{arm} {forearm}")]
    rings += [(wrist, 0.075, 0.075, forearm)]
    skin.tube(rings, "mane_dark", 5, (0, 1, 0))
    skin.spike(wrist, wrist + Vector((0, 0.24, 0.22)), 0.07, "ivory", forearm)
    ribs = []
    for i, finger in enumerate(FINGERS):
        knuckle, tip = mirror(finger, s)
        ribs.append([(knuckle, f"finger{i}.{side} tip{i}.{side}"), (tip, f"tip{i}.{side}")])
        rings = [(wrist, 0.055, 0.055, forearm), (knuckle, 0.04, 0.04, ribs[i][0][1])]
        skin.tube(rings + [(knuckle.lerp(tip, 1.15), 0, 0, ribs[i][1][1])], "mane_dark", 4)
    ribs.append([(elbow, f"{arm} {forearm}"), (Vector((s * 0.25, -0.5, 1.48)), "spine1")])

    def membrane(corners, paint):
        for order in (corners, corners[::-1]):
            skin.face([skin.vertex(*corner) for corner in order], paint)

    for (knuckle, tip), (next_knuckle, next_tip) in zip(ribs, ribs[1:]):
        scallop = (tip[0].lerp(next_tip[0], 0.5).lerp(wrist, 0.22), f"{tip[1]} {next_tip[1]}")
        membrane([(wrist, forearm), knuckle, next_knuckle], "wing")
        membrane([knuckle, scallop, next_knuckle], "wing")
        membrane([knuckle, tip, scallop], "wing_edge")
        membrane([next_knuckle, scallop, next_tip], "wing_edge")
    membrane([(shoulder, f"chest {arm}"), *ribs[3]], "wing")


def build():
    skin = Sculpture()
    for part in (torso, lion_head, mane, goat, snake):
        part(skin)
    for side, sign in SIDES:
        wing(skin, side, sign)
        for name in LEGS:
            leg(skin, name, side, sign)
    return skin
