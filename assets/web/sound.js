// The window's sounds, from the same notes.

import facts from "./facts.js";
import { recall } from "./memory.js";

const RELEASE_SECONDS = 0.012;
const PEAK = 0.12;
let audio;

// A browser allows sound only after a touch or a key.
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => {
    audio ??= new AudioContext();
    audio.resume();
  });
}

export const isMuted = () => recall("muted") === "true";

export function play(name) {
  if (audio?.state !== "running" || isMuted()) return;
  for (const [delay, pitch, seconds, instrument] of facts.sounds[name] ?? []) {
    const { overtones, decay, attack = 0.005, slide = 0 } = facts.instruments[instrument];
    if (!overtones.length) continue; // noise, which a phone can do without
    const start = audio.currentTime + delay;
    const periodicWave = new PeriodicWave(audio, { imag: [0, ...overtones] });
    const tone = new OscillatorNode(audio, { frequency: 440 * 2 ** (pitch / 12), periodicWave });
    tone.detune.setValueAtTime(0, start).linearRampToValueAtTime(100 * slide, start + seconds);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(PEAK, start + attack);
    volume.gain.exponentialRampToValueAtTime(PEAK * Math.exp(-decay), start + seconds - RELEASE_SECONDS);
    volume.gain.linearRampToValueAtTime(0, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
