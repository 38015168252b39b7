"""The chimera's clips. Each is a function that poses it at a time from 0 to 1."""

from collections import defaultdict
from math import cos, pi, sin

import bpy
from chimera_rig import MANE_JOINTS, SIDES
from mathutils import Euler, Vector

FPS = 30


class Pose:
    """Turns and moves add up, and are about the creature's own axes whichever way a bone points."""

    def __init__(self):
        self.turns, self.moves = defaultdict(Vector), defaultdict(Vector)

    def turn(self, bones, pitch=0, roll=0, yaw=0):
        for bone in bones.split():
            self.turns[bone] += Vector((pitch, roll, yaw))

    def move(self, bone, x=0, y=0, z=0):
        self.moves[bone] += Vector((x, y, z))

    def paw(self, leg, side, forward=0, up=0, pitch=0, right=0):
        self.move(f"{leg}_target.{side}", right, forward, up)
        self.turn(f"{leg}_target.{side}", pitch)

    def wings(self, lift=0, forward=0, fold=0):
        for side, s in SIDES:
            self.turn(f"wing_arm.{side}", 0, -s * lift, s * forward)
            self.turn(f"wing_forearm.{side}", fold * 0.4, -s * lift * 0.4, s * forward * 0.5)
            for i in range(3):
                droop = fold * (2 - i)
                self.turn(f"finger{i}.{side} tip{i}.{side}", 0.1 * droop, s * 0.15 * droop, -s * fold * 0.2)

    def jaws(self, gape):
        self.turn("jaw snake_jaw", -0.75 * gape)
        self.turn("goat_jaw", -0.45 * gape)

    def ripple(self, phase, size):
        """A wave that runs along the snake and round the mane."""
        for i in range(11):
            self.turn(f"tail{i}", 0.035 * size * cos(phase - i * 0.6), 0, 0.11 * size * sin(phase - i * 0.6))
        for i in range(MANE_JOINTS):
            self.turn(f"mane{i}", 0.07 * size * sin(phase + i), 0, 0.07 * size * cos(phase + i))
        self.turn("goat_beard", 0.25 * size * sin(phase))

    def curl_tail(self, amount):
        self.turn("tail0 tail1 tail2", -0.3 * amount)
        self.turn("tail5 tail6 tail7 tail8", 0.22 * amount)


def ramp(t, start, end):
    x = min(max((t - start) / (end - start), 0), 1)
    return x * x * (3 - 2 * x)


def pulse(t, start, peak, end):
    return ramp(t, start, peak) - ramp(t, peak, end)


def idle(pose, t):
    phase = 2 * pi * t
    breath = sin(2 * phase)
    pose.move("pelvis", 0.03 * sin(phase), 0, -0.06 + 0.025 * breath)
    pose.turn("neck1", -0.08 + 0.04 * cos(2 * phase))
    pose.turn("head", 0.04, 0.05 * cos(phase), 0.12 * sin(phase))
    pose.turn("goat2 goat3 goat_head", 0.04 * breath, 0, -0.22 * sin(phase + 1))
    pose.turn("ear.L goat_ear.R", 0, 0.5 * pulse(t, 0.3, 0.35, 0.42))
    pose.move("snake_tongue", y=-0.2 + 0.2 * pulse(t, 0.6, 0.68, 0.8))
    pose.jaws(0.16 + 0.1 * breath)
    pose.wings(0.1 * sin(2 * phase - 1), 0, 0.25 + 0.15 * breath)
    pose.ripple(phase, 1)
    pose.paw("fore", "L", 0.14)
    pose.paw("hind", "R", -0.12)


def run(pose, t):
    phase = 2 * pi * t
    pose.move("pelvis", z=-0.13 + 0.1 * sin(phase + 0.6))
    pose.turn("pelvis", 0.16 * sin(phase - 0.4))
    pose.turn("spine1 spine2", -0.07 * sin(phase - 1.2))
    pose.turn("neck1", -0.25 - 0.08 * sin(phase))
    pose.turn("head", 0.22)
    pose.turn("goat1 goat2", -0.1 + 0.1 * sin(phase - 2))
    pose.turn("goat_head", 0.2)
    pose.jaws(0.35)
    pose.wings(-0.1 + 0.35 * sin(phase - 1.5), -0.3, 0.6 + 0.25 * cos(phase - 1.5))
    pose.curl_tail(-0.4)
    pose.ripple(phase, 1.2)
    # A gallop: each paw pushes back along the ground, then swings forwards through the air.
    for leg, side, lands in (("hind", "L", 0.85), ("hind", "R", 0.95), ("fore", "R", 0.42), ("fore", "L", 0.54)):
        stride = (t - lands) % 1
        if stride < 0.32:
            pose.paw(leg, side, 0.55 - 1.1 * stride / 0.32)
        else:
            lift = sin(pi * (stride - 0.32) / 0.68)
            curl = pulse(stride, 0.32, 0.5, 0.95)
            pose.paw(leg, side, -0.55 + 1.1 * ramp(stride, 0.4, 0.95), 0.4 * lift, -1.1 * curl)


def attack(pose, t):
    """Rears up, then comes down with claws, teeth, horns and fangs. The blow lands at 0.5."""
    rear, strike = pulse(t, 0, 0.33, 0.55), pulse(t, 0.33, 0.52, 1)
    pose.move("pelvis", 0, -0.15 * rear + 0.4 * strike, -0.06 - 0.16 * rear - 0.08 * strike)
    pose.turn("pelvis", 0.55 * rear)
    pose.turn("chest", 0.1 * rear, -0.25 * rear + 0.2 * strike)
    pose.turn("neck1", -0.3 * rear - 0.3 * strike)
    pose.turn("head", 0.25 * strike, 0.3 * strike)
    pose.turn("goat1 goat2 goat_head", -0.1 * rear - 0.25 * strike)
    pose.jaws(pulse(t, 0, 0.4, 0.58))
    pose.wings(0.35 * rear - 0.45 * strike, 0.3 * strike)
    pose.curl_tail(1.6 * strike)
    pose.paw("fore", "R", 0.2 * rear, 1.75 * rear, rear, 0.4 * rear)
    pose.paw("fore", "R", 1.15 * strike, 0.55 * strike, 0.5 * strike, -0.25 * strike)
    pose.paw("fore", "L", 0.2 * rear + 0.6 * strike, 1.1 * rear, -0.4 * rear)
    pose.ripple(2 * pi * t, 0.6)


def hit(pose, t):
    flinch = pulse(t, 0, 0.2, 1)
    pose.move("pelvis", 0, -0.3 * flinch, -0.06 - 0.15 * flinch)
    pose.turn("pelvis", 0.18 * flinch, 0.15 * flinch)
    pose.turn("neck1 neck2 head", 0.14 * flinch, 0.1 * flinch, 0.24 * flinch)
    pose.turn("goat1 goat2 goat3", 0.2 * pulse(t, 0.05, 0.35, 1))
    pose.jaws(0.8 * flinch)
    pose.wings(0.4 * flinch, 0.3 * flinch)
    pose.paw("fore", "L", -0.1 * flinch, 0.45 * flinch, -0.6 * flinch)
    pose.ripple(4 * pi * t, 2 * flinch)


def breath(pose, t):
    """Draws in air, and spits at 0.5."""
    draw, spit = pulse(t, 0, 0.36, 0.52), pulse(t, 0.38, 0.52, 1)
    pose.move("pelvis", 0, -0.2 * draw + 0.15 * spit, -0.06 - 0.12 * spit)
    pose.turn("chest neck1 neck2", 0.17 * draw - 0.15 * spit)
    pose.turn("head", 0.5 * spit)
    pose.jaws(0.2 * draw + 1.1 * spit)
    pose.wings(0.35 * draw - 0.4 * spit, -0.2 * draw + 0.2 * spit)
    pose.curl_tail(spit)
    pose.ripple(2 * pi * t, 1)


def guard(pose, t):
    pose.move("pelvis", 0, -0.15, -0.26 + 0.015 * sin(2 * pi * t))
    pose.turn("neck1", -0.4)
    pose.turn("head", 0.15)
    pose.turn("goat1 goat2 goat_head", -0.25)
    pose.wings(-0.3, 1.1)
    for side, s in SIDES:
        pose.turn(f"wing_arm.{side}", 0.45)
        pose.move(f"wing_arm.{side}", 0.2 * s, 0.25)
        pose.paw("fore", side, 0.15, right=0.12 * s)
    pose.ripple(2 * pi * t, 0.5)


def roar(pose, t):
    phase = 2 * pi * t
    pose.move("pelvis", 0, 0, -0.2 + 0.03 * sin(2 * phase))
    pose.turn("pelvis", 0.62 + 0.04 * sin(2 * phase))
    pose.turn("neck1 neck2", -0.14, 0, 0.1 * sin(phase))
    pose.turn("goat1 goat2", -0.2)
    pose.turn("tail0 tail1", -0.35)
    pose.jaws(0.85 + 0.15 * sin(2 * phase))
    pose.wings(-0.1 + 0.3 * sin(2 * phase), 0.15, 0.2 * cos(2 * phase))
    for side, s in SIDES:
        pose.paw("fore", side, 0.3 + 0.15 * s * sin(phase), 1.4 + 0.25 * s * cos(phase), 0.3)
        pose.paw("hind", side, 0.15, right=0.1 * s)
    pose.ripple(phase, 1)


def fall(pose, t):
    hit(pose, min(t * 1.6, 1))
    down, limp = ramp(t, 0.2, 0.65), ramp(t, 0.4, 1)
    pose.move("pelvis", z=-0.66 * down)
    pose.turn("pelvis", 0, 0.25 * down)
    pose.turn("neck1", -0.75 * limp)
    pose.turn("head", 0.55 * limp, 0.45 * limp)
    pose.turn("goat1 goat2 goat3", -0.1 * limp, 0.42 * limp)
    pose.turn("tail2 tail3", 0, -0.75 * limp)
    pose.jaws(0.3 * limp)
    pose.wings(-0.6 * limp, 0, 0.3 * limp)
    for side, s in SIDES:
        pose.paw("fore", side, 0.75 * down, -0.06 * down, right=0.25 * s * down)
        pose.paw("hind", side, -0.6 * down, -0.2 * down, -1.1 * down, 0.3 * s * down)


SECONDS = {idle: 3.2, run: 0.5, attack: 0.8, hit: 0.5, breath: 0.9, guard: 1, roar: 1.6, fall: 1.3}


def sample(rig, clip, t):
    """Each bone's location and rotation once IK has bent the legs."""
    pose = Pose()
    clip(pose, t)
    for bone in rig.pose.bones:
        rest = bone.bone.matrix_local.to_quaternion()
        bone.rotation_quaternion = rest.inverted() @ Euler(pose.turns[bone.name]).to_quaternion() @ rest
        bone.location = rest.inverted() @ pose.moves[bone.name]
    bpy.context.view_layer.update()
    solved = {}
    for bone in rig.pose.bones:
        local = rig.convert_space(pose_bone=bone, matrix=bone.matrix, from_space="POSE", to_space="LOCAL")
        solved[bone.path_from_id("location")] = local.to_translation()
        solved[bone.path_from_id("rotation_quaternion")] = local.to_quaternion()
    return solved


def add_to(rig):
    """Keys only what leaves the rest pose, which makes the file a fraction of the size."""
    bpy.context.scene.render.fps = FPS
    for clip, seconds in SECONDS.items():
        action, last = bpy.data.actions.new(clip.__name__), round(seconds * FPS)
        frames = [sample(rig, clip, frame / last) for frame in range(last + 1)]
        action.id_root = "OBJECT"
        for path, first in frames[0].items():
            if all(abs(value) < 0.001 for frame in frames for value in frame[path][-3:]):
                continue
            for axis in range(len(first)):
                keys = action.fcurves.new(path, index=axis).keyframe_points
                for number, frame in enumerate(frames):
                    keys.insert(number, frame[path][axis]).interpolation = "LINEAR"
    for bone in rig.pose.bones:
        bone.matrix_basis.identity()
        for constraint in list(bone.constraints):
            bone.constraints.remove(constraint)
    for action in bpy.data.actions:
        rig.animation_data_create().nla_tracks.new().strips.new(action.name, 0, action)
        rig.animation_data.nla_tracks[-1].name = action.name
