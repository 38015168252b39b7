"""Writes the floor's colours as a DXT1 DDS with mips, and its normal map as a PNG: python3 tools/textures.py"""
import struct
import zlib
from math import hypot
from pathlib import Path

TEXTURES = Path(__file__).resolve().parent.parent / "textures"
SIZE = 256
PLATE = SIZE // 2


def ramp(value):
    return max(0.0, min(1.0, value))


def surface(x, y):
    """The height and colour of riveted plates, with tread and with slots in turn."""
    x, y = x % SIZE, y % SIZE
    u, v = abs(x % PLATE - 63.5), abs(y % PLATE - 63.5)
    edge = 64 - max(u, v)
    height = 4 * ramp((edge - 1) / 4)
    rivet = ramp((4.5 - hypot(u - 52, v - 52)) / 2.5)
    treaded = (x // PLATE + y // PLATE) % 2 == 0
    relief = 0
    if treaded and edge > 16:
        a, b = x % 16 - 7.5, (y % 16 - 7.5) * (1 if (x // 16 + y // 16) % 2 else -1)
        relief = ramp((1 - hypot((a + b) / 11, (a - b) / 4)) * 2)
    elif not treaded:
        relief = -ramp((2.5 - abs(edge - 22)) / 2) - ramp((26 - u) / 2) * ramp((24 - v) / 2) * ramp(3 - abs(y % 12 - 6))
    shade = (0.35 + 0.65 * height / 4) * (1 + 0.16 * relief + 0.3 * rivet)
    return height + 2 * relief + 3 * rivet, [c * shade for c in ((112, 124, 142) if treaded else (96, 108, 128))]


def dxt1_block(pixels):
    def packed(color):
        return int(color[0]) >> 3 << 11 | int(color[1]) >> 2 << 5 | int(color[2]) >> 3

    light, dark = max(pixels, key=sum), min(pixels, key=sum)
    choices = 0
    if packed(light) > packed(dark):
        for index, pixel in enumerate(pixels):
            choices |= (1, 3, 2, 0)[round(3 * (sum(pixel) - sum(dark)) / (sum(light) - sum(dark)))] << 2 * index
    return struct.pack("<HHI", packed(light), packed(dark), choices)


def dds(rows):
    levels = []
    while rows:
        size = len(rows)
        corners = [(x, y) for y in range(0, size, 4) for x in range(0, size, 4)]
        blocks = [[rows[(y + i // 4) % size][(x + i % 4) % size] for i in range(16)] for x, y in corners]
        levels.append(b"".join(map(dxt1_block, blocks)))
        rows = [
            [[sum(c) / 4 for c in zip(*rows[y][x : x + 2], *rows[y + 1][x : x + 2])] for x in range(0, size, 2)]
            for y in range(0, size - 1, 2)
        ]
    header = struct.pack("<4s7I44x", b"DDS ", 124, 0xA1007, SIZE, SIZE, len(levels[0]), 0, len(levels))
    return header + struct.pack("<2I4s20xI16x", 32, 4, b"DXT1", 0x401008) + b"".join(levels)


def normal(x, y):
    right = surface(x - 1, y)[0] - surface(x + 1, y)[0]
    up = surface(x, y + 1)[0] - surface(x, y - 1)[0]
    return bytes(round(127.5 + 127.5 * part / hypot(right, up, 2)) for part in (right, up, 2))


def png(rows):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    pixels = zlib.compress(b"".join(b"\0" + b"".join(row) for row in rows), 9)
    header = struct.pack(">2I5B", SIZE, SIZE, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + pixels) + chunk(b"IEND")


(TEXTURES / "floor.dds").write_bytes(dds([[surface(x, y)[1] for x in range(SIZE)] for y in range(SIZE)]))
(TEXTURES / "floor_normal.png").write_bytes(png([[normal(x, y) for x in range(SIZE)] for y in range(SIZE)]))
