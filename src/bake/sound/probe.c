// Only lengths are read here: the simulation needs them, and may not ask the browser.
#include "bake/sound/sound.h"

#include <string.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Span;

static bool has_text(Span file, size_t at, const char *text) {
    return at <= file.size && strlen(text) <= file.size - at && !memcmp(file.bytes + at, text, strlen(text));
}

// Both read zeroes past the end.
static uint64_t little(Span file, size_t at, int bytes) {
    uint64_t value = 0;
    while (bytes--) value = value << 8 | (at + bytes < file.size ? file.bytes[at + bytes] : 0);
    return value;
}

static uint32_t big(Span file, size_t at) {
    return __builtin_bswap32((uint32_t)little(file, at, 4));
}

static uint32_t clamp_frames(uint64_t frames) {
    return (uint32_t)MIN(frames, UINT32_MAX);
}

static bool probe_wav(Span file, SoundHeader *header) {
    enum { PCM = 1, FLOAT = 3, A_LAW = 6, MU_LAW = 7, EXTENSIBLE = 0xFFFE };
    uint32_t frame_bytes = 0;
    for (uint64_t at = 12; at + 8 <= file.size;) {
        uint64_t size = little(file, at + 4, 4), body = at + 8;
        if (has_text(file, at, "fmt ")) {
            uint64_t encoding = little(file, body, 2);
            if (encoding == EXTENSIBLE) encoding = little(file, body + 24, 2);
            if (encoding != PCM && encoding != FLOAT && encoding != A_LAW && encoding != MU_LAW)
                return fail("browsers cannot play this WAV's compression (format %u): save it as 16-bit PCM",
                            (unsigned)encoding);
            header->channels = (uint32_t)little(file, body + 2, 2);
            header->rate = (uint32_t)little(file, body + 4, 4);
            frame_bytes = (uint32_t)little(file, body + 12, 2);
        } else if (has_text(file, at, "data") && frame_bytes) {
            // A recorder that could not go back to write the size leaves the largest one.
            if (size > file.size - body && size < 0x7FFF0000) return fail("the WAV file is cut short");
            header->frames = clamp_frames(MIN(size, file.size - body) / frame_bytes);
            return true;
        }
        at = body + size + (size & 1);
    }
    return fail("the WAV file is damaged: it has no format or no data");
}

static bool probe_ogg(Span file, SoundHeader *header) {
    enum { PAGE_HEADER = 27, LAST_PAGE = 4 };
    size_t packet = PAGE_HEADER + little(file, 26, 1);
    uint64_t stream = little(file, 14, 4), skipped = 0, position = 0;
    if (has_text(file, packet, "\1vorbis")) {
        header->channels = (uint32_t)little(file, packet + 11, 1);
        header->rate = (uint32_t)little(file, packet + 12, 4);
    } else if (has_text(file, packet, "OpusHead")) {
        header->channels = (uint32_t)little(file, packet + 9, 1);
        header->rate = 48000;
        skipped = little(file, packet + 10, 2);
    } else {
        return fail("the OGG file holds neither Vorbis nor Opus sound");
    }
    for (size_t at = 0; has_text(file, at, "OggS");) {
        size_t page = at, segments = little(file, page + 26, 1);
        at += PAGE_HEADER + segments;
        for (size_t i = 0; i < segments; i++) at += little(file, page + PAGE_HEADER + i, 1);
        if (at > file.size) return fail("the OGG file is cut short");
        if (little(file, page + 14, 4) != stream) continue;
        if (little(file, page + 6, 8) != UINT64_MAX) position = little(file, page + 6, 8);
        if (little(file, page + 5, 1) & LAST_PAGE) break;
    }
    header->frames = clamp_frames(position - MIN(skipped, position));
    return true;
}

typedef struct {
    uint32_t bytes, samples, rate, channels, side_bytes;
} Mp3Frame;

// Of no bytes if there is no layer III frame here.
static Mp3Frame mp3_frame(Span file, size_t at) {
    static const uint16_t kilobits[2][16] = {{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
                                             {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
    static const uint32_t rates[4] = {44100, 48000, 32000};
    uint32_t bits = big(file, at), version = bits >> 19 & 3;
    bool mpeg1 = version == 3, mono = (bits >> 6 & 3) == 3;
    uint32_t rate = rates[bits >> 10 & 3] >> (mpeg1 ? 0 : version == 2 ? 1 : 2);
    uint32_t bit_rate = kilobits[mpeg1][bits >> 12 & 15] * 1000u, samples = mpeg1 ? 1152 : 576;
    if ((bits & 0xFFE60000) != 0xFFE20000 || version == 1 || !rate || !bit_rate) return (Mp3Frame){};
    return (Mp3Frame){samples / 8 * bit_rate / rate + (bits >> 9 & 1), samples, rate, mono ? 1 : 2,
                      mpeg1 ? (mono ? 17 : 32) : (mono ? 9 : 17)};
}

// An encoder's first frame may be a tag, not sound, that says how many samples it padded the ends with.
static uint32_t mp3_padding(Span file, size_t at, Mp3Frame frame) {
    size_t tag = at + 4 + frame.side_bytes;
    if (!has_text(file, tag, "Xing") && !has_text(file, tag, "Info")) return 0;
    uint32_t flags = big(file, tag + 4);
    size_t encoder = tag + 8 + (flags & 1 ? 4 : 0) + (flags & 2 ? 4 : 0) + (flags & 4 ? 100 : 0) + (flags & 8 ? 4 : 0);
    uint32_t gaps = has_text(file, encoder, "LAME") || has_text(file, encoder, "Lav") ? big(file, encoder + 20) : 0;
    return frame.samples + (gaps >> 12 & 0xFFF) + (gaps & 0xFFF);
}

static bool probe_mp3(Span file, SoundHeader *header) {
    size_t at = 0;
    while (has_text(file, at, "ID3")) {
        uint32_t size = big(file, at + 6);
        at += 10 + ((size & 0x7F) | (size >> 1 & 0x3F80) | (size >> 2 & 0x1FC000) | (size >> 3 & 0xFE00000));
    }
    uint64_t samples = 0, padding = 0, sound_bytes = 0, bytes = file.size - MIN(at, file.size);
    for (bool in_step = false; at < file.size;) {
        Mp3Frame frame = mp3_frame(file, at);
        // Other bytes can look like a frame, so one that follows none must lead to another.
        in_step = frame.bytes && frame.bytes <= file.size - at && (in_step || mp3_frame(file, at + frame.bytes).bytes);
        if (in_step && !samples) {
            header->channels = frame.channels;
            header->rate = frame.rate;
            padding = mp3_padding(file, at, frame);
        }
        samples += in_step ? frame.samples : 0;
        sound_bytes += in_step ? frame.bytes : 0;
        at += in_step ? frame.bytes : 1;
    }
    header->frames = clamp_frames(samples - MIN(padding, samples));
    return sound_bytes * 8 > bytes || fail("this is not a WAV, OGG or MP3 file");
}

bool sound_probe(const uint8_t *bytes, size_t size, SoundHeader *header) {
    Span file = {bytes, size};
    *header = (SoundHeader){.format = SOUND_FILE};
    bool read = has_text(file, 0, "RIFF") && has_text(file, 8, "WAVE") ? probe_wav(file, header)
                : has_text(file, 0, "OggS")                            ? probe_ogg(file, header)
                                                                       : probe_mp3(file, header);
    if (!read) return false;
    if (header->channels < 1 || header->channels > 8)
        return fail("it has %u channels; a sound may have from 1 to 8", header->channels);
    if (header->rate < 3000 || header->rate > 384000)
        return fail("its sample rate is %u; it must be from 3000 to 384000", header->rate);
    if (header->frames / header->rate >= SOUND_MAX_SECONDS)
        return fail("it lasts %u seconds; the limit is %d", header->frames / header->rate, SOUND_MAX_SECONDS);
    return header->frames || fail("it has no samples");
}
