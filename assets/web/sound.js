// The window's sounds, from the same notes.

import facts from "./facts.js";
import { recall } from "./memory.js";

const OVERTONES = [0, 1, 0.3, 0.12];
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
  const wave = audio.createPeriodicWave(
    OVERTONES.map(() => 0),
    OVERTONES,
  );
  for (const [delay, pitch, seconds] of facts.sounds[name] ?? []) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: 440 * 2 ** (pitch / 12), periodicWave: wave });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(PEAK, start + 0.006);
    volume.gain.exponentialRampToValueAtTime(PEAK / 100, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
