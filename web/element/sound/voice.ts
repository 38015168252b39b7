// One playing sound, as Web Audio nodes. The listener never moves: the engine gives places relative to it.

/** The floats of a SoundCommand (src/sound/format.h). */
export type Numbers = Float32Array;
export const OFFSET = 0;
export const FADE = 1;
const DISTANCE = 2;
export const MIX = 3;
export const PITCH = MIX + 1;

// Long enough that no change clicks.
const GLIDE_SECONDS = 0.015;

export type Voice = ReturnType<typeof startVoice>;

export function startVoice(output: AudioNode, buffer: AudioBuffer, loop: boolean, numbers: Numbers, ended: () => void) {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  const level = new GainNode(context);
  const envelope = new GainNode(context);
  const mix = [level.gain, source.playbackRate];
  let head: AudioNode = source;
  if (numbers[DISTANCE]) {
    const panner = new PannerNode(context, { panningModel: "HRTF", refDistance: numbers[DISTANCE], channelCount: 1 });
    mix.push(panner.positionX, panner.positionY, panner.positionZ);
    head = source.connect(panner);
  }
  head.connect(level).connect(envelope).connect(output);
  mix.forEach((parameter, index) => {
    parameter.value = numbers[MIX + index];
  });

  const began = context.currentTime;
  const fadeIn = numbers[FADE] || (numbers[OFFSET] && GLIDE_SECONDS);
  if (fadeIn) envelope.gain.setValueAtTime(0, began).linearRampToValueAtTime(1, began + fadeIn);
  source.onended = () => {
    envelope.disconnect();
    ended();
  };
  source.start(0, numbers[OFFSET] % buffer.duration);

  return {
    change(next: Numbers) {
      mix.forEach((parameter, index) => {
        const value = next[MIX + index];
        if (value !== numbers[MIX + index]) parameter.setTargetAtTime(value, context.currentTime, GLIDE_SECONDS);
      });
      numbers = next;
    },
    stop(fade: number) {
      const now = context.currentTime;
      const end = now + (fade || GLIDE_SECONDS);
      const reached = fadeIn ? Math.min(1, (now - began) / fadeIn) : 1;
      envelope.gain.cancelScheduledValues(0).setValueAtTime(reached, now).linearRampToValueAtTime(0, end);
      source.stop(end);
    },
  };
}
