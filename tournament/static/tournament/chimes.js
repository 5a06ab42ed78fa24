// The clock's sounds. A browser makes none until someone has clicked, so a button turns them on.

// In hertz: one note to start, two falling for the warning, three rising when time is up.
const TUNES = { play: [880], warning: [880, 659], move: [659, 880, 1109] };
const NOTE_SECONDS = 0.45;
const RING_SECONDS = 1.6;
const button = document.getElementById("clock-sound");
let speaker = null;

export function chime(phase) {
  if (!speaker) return;
  TUNES[phase].forEach((frequency, index) => {
    const start = speaker.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(speaker, { frequency, type: "triangle" });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  });
}

function label() {
  button.textContent = speaker ? button.dataset.on : button.dataset.off;
  button.classList.toggle("silent", !speaker);
}

if (button) {
  button.hidden = false;
  label();
  button.addEventListener("click", () => {
    speaker?.close();
    speaker = speaker ? null : new AudioContext();
    label();
    // So that the volume can be set.
    chime("play");
  });
}
