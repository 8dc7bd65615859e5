// Sounds, made in the browser.

// Each note is a pitch in semitones from middle C, and its start and length in seconds.
const TUNES = {
  win: [[7, 0, 0.12], [12, 0.1, 0.12], [16, 0.2, 0.5]],
  tie: [[6, 0, 0.5], [0, 0, 0.5], [5, 0.35, 0.7], [-1, 0.35, 0.7]],
  taken: [[19, 0, 0.08], [24, 0.07, 0.2]],
  query: [[19, 0, 0.08], [14, 0.12, 0.1], [17, 0.24, 0.25]],
  flat: [[4, 0, 0.2], [0, 0.2, 0.5]],
  fanfare: [[0, 0, 0.14], [4, 0.14, 0.14], [7, 0.28, 0.14], [12, 0.42, 0.9], [16, 0.42, 0.9], [7, 0.42, 0.9]],
};

// A tick rises with `amount`, from 0 to 1. For a drumroll, that is its seconds.
function notesOf(name, amount) {
  if (name === "tick") return [[7 + 12 * amount, 0, 0.06]];
  if (name === "drumroll") return Array.from({ length: amount * 12 }, (none, beat) => [-17 + beat / 6, beat / 12, 0.07]);
  return TUNES[name] ?? [];
}

// Safari lets sound start only from a click or a key, so those call this too.
function startAudio() {
  const audio = (window.truehueAudio ??= new AudioContext());
  if (audio.state !== "running") audio.resume();
  return audio;
}

function sound(name, amount) {
  const audio = startAudio();
  window.truehueDrumroll?.disconnect();
  const out = new GainNode(audio, { gain: 0.18 });
  out.connect(audio.destination);
  window.truehueDrumroll = name === "drumroll" ? out : null; // the next sound cuts it short
  for (const [pitch, start, length] of notesOf(name, amount)) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 261.6 * 2 ** (pitch / 12) });
    const fading = new GainNode(audio);
    const begins = audio.currentTime + start;
    fading.gain.setValueAtTime(1, begins).exponentialRampToValueAtTime(0.01, begins + length);
    tone.connect(fading).connect(out);
    tone.start(begins);
    tone.stop(begins + length);
  }
}
