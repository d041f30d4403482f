// Synthesised sounds and music: the app has no audio files.

/** Each sound's notes, in semitones from A4, and the seconds between them. */
/** @type {Record<string, { notes: number[], step: number, wave: OscillatorType }>} */
const SOUNDS = {
  tap: { notes: [3], step: 0.04, wave: "sine" },
  mark: { notes: [10, 15], step: 0.04, wave: "sine" },
  refuse: { notes: [-17, -18], step: 0.08, wave: "triangle" },
  win: { notes: [3, 7, 10, 15], step: 0.11, wave: "triangle" },
  lose: { notes: [-9, -14, -21], step: 0.16, wave: "triangle" },
};

/** C major, A minor, F major and G major, each with an added tone. */
const CHORDS = [
  [-9, -2, 5, 7],
  [-12, -5, 3, 10],
  [-16, -9, 0, 7],
  [-14, -7, 2, 5],
];
const BAR_SECONDS = 4;

const context = new AudioContext();
/** @type {{ timer: number, volume: GainNode } | undefined} */
let playing;

// Browsers start audio only inside a gesture, and a hidden page should be silent.
const wake = () => void (document.hidden ? context.suspend() : context.resume()).catch(() => undefined);
for (const event of ["pointerup", "keydown", "visibilitychange"]) document.addEventListener(event, wake, true);

/**
 * @param {number} note
 * @param {{ delay: number, length: number, level: number, wave: OscillatorType }} shape
 * @param {AudioNode} output
 * @returns {void}
 */
function tone(note, { delay, length, level, wave }, output) {
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** (note / 12) });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level, start + length / 20);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/**
 * @param {string} name
 * @returns {void}
 */
export function sound(name) {
  const { notes, step, wave } = SOUNDS[name];
  notes.forEach((note, index) =>
    tone(note, { delay: index * step, length: step * 3, level: 0.14, wave }, context.destination),
  );
}

/**
 * @param {boolean} on
 * @returns {void}
 */
export function music(on) {
  if (on === Boolean(playing)) return;
  if (playing) {
    clearInterval(playing.timer);
    playing.volume.gain.setTargetAtTime(0, context.currentTime, 0.1);
    playing = undefined;
    return;
  }
  const volume = new GainNode(context);
  volume.connect(context.destination);
  let bar = 0;
  const playBar = () => {
    if (context.state !== "running" && bar > 0) return;
    const chord = CHORDS[bar++ % CHORDS.length];
    tone(chord[0] - 12, { delay: 0, length: 7, level: 0.05, wave: "sine" }, volume);
    for (let beat = 0; beat < 4; beat += 1) {
      const note = chord[Math.floor(Math.random() * chord.length)];
      tone(note, { delay: (beat * BAR_SECONDS) / 4, length: 3, level: 0.03, wave: "sine" }, volume);
    }
  };
  playBar();
  playing = { timer: window.setInterval(playBar, BAR_SECONDS * 1000), volume };
}
