// Quiet sounds for those who ask for them, made on the spot: a card, a peg, and points.

import { setting } from "./settings.js";

/** @type {AudioContext | undefined} */
let audio;

export const soundIsOn = () => setting("sound") === "on" && "AudioContext" in window;

/** @param {AudioNode} source @param {number} at @param {number} peak @param {number} seconds */
function fadeOut(source, at, peak, seconds) {
  const volume = new GainNode(source.context, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(peak, at + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  source.connect(volume).connect(source.context.destination);
}

/** @param {AudioContext} audio @param {number} at @param {number} frequency @param {number} peak
 * @param {number} seconds */
function note(audio, at, frequency, peak, seconds) {
  const tone = new OscillatorNode(audio, { frequency });
  fadeOut(tone, at, peak, seconds);
  tone.start(at);
  tone.stop(at + seconds);
}

/** @satisfies {Record<string, (audio: AudioContext, at: number) => void>} */
const SOUNDS = {
  card(audio, at) {
    const buffer = audio.createBuffer(1, audio.sampleRate / 8, audio.sampleRate);
    buffer.getChannelData(0).forEach((_, nth, samples) => {
      samples[nth] = Math.random() * 2 - 1;
    });
    const hiss = new AudioBufferSourceNode(audio, { buffer });
    const soft = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1800, Q: 0.7 });
    fadeOut(hiss.connect(soft), at, 0.2, buffer.duration);
    hiss.start(at);
  },
  peg(audio, at) {
    note(audio, at, 520, 0.14, 0.07);
    note(audio, at, 1370, 0.06, 0.04);
  },
  points(audio, at) {
    note(audio, at, 659, 0.06, 0.4);
    note(audio, at + 0.09, 880, 0.06, 0.55);
  },
};

/** @param {keyof typeof SOUNDS} name @param {number} delay in milliseconds */
export function sound(name, delay) {
  // Sounds given to a sleeping context would all come at once when it woke.
  if (audio?.state !== "running" || document.hidden || !soundIsOn()) return;
  SOUNDS[name](audio, audio.currentTime + Math.max(delay, 0) / 1000);
}

/** iOS lets sound start, or start again after a phone call, only within a tap. */
async function wake() {
  if (!soundIsOn()) return;
  audio ??= new AudioContext();
  await audio.resume();
}

export function followSound() {
  for (const type of ["click", "keydown"]) addEventListener(type, wake, true);
  addEventListener("change", async ({ target }) => {
    if (!(target instanceof Element && target.matches("crib-settings [name=sound]"))) return;
    await wake();
    sound("card", 0);
    sound("points", 250);
    sound("peg", 800);
  });
}
