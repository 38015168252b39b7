// Turns a sound entry (src/sound/format.h) into samples.
const HEADER_BYTES = 16;
const BLOCK_SAMPLES = 64;
const BLOCK_BYTES = 35;

export async function decode(entry: Uint8Array<ArrayBuffer>): Promise<AudioBuffer> {
  const [adpcm, channels, rate, frames] = new Uint32Array(entry.buffer, 0, 4);
  // An offline context needs no gesture, so sounds are ready by the first one.
  if (!adpcm) return new OfflineAudioContext(1, 1, 48000).decodeAudioData(entry.buffer.slice(HEADER_BYTES));

  const bytes = new Int8Array(entry.buffer, HEADER_BYTES);
  if (bytes.length !== Math.ceil(frames / BLOCK_SAMPLES) * BLOCK_BYTES * channels) throw new Error("it is damaged");
  // Not in the task that shows the first frame.
  await new Promise((resume) => setTimeout(resume));
  const buffer = new AudioBuffer({ numberOfChannels: channels, sampleRate: rate, length: frames });
  for (let channel = 0, block = -BLOCK_BYTES; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let frame = 0, last = 0, before = 0; frame < frames; frame++) {
      const index = frame % BLOCK_SAMPLES;
      if (!index) block += BLOCK_BYTES;
      const code = bytes[block + 2] & 255;
      const step = ((16 + (code & 15)) << (code >> 4)) >> 4;
      const nibble = (bytes[block + 3 + (index >> 1)] << (index & 1 ? 24 : 28)) >> 28;
      const sum = ((bytes[block] * last + bytes[block + 1] * before) >> 6) + nibble * step;
      before = last;
      last = Math.max(-32768, Math.min(32767, sum));
      samples[frame] = last / 32768;
    }
  }
  return buffer;
}
