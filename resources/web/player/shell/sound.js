// Quiet sounds, made of a few fading notes. player/ui/sounds.cpp has the same ones.
import { keep, recall } from "../storage/storage.js";
import { icon, iconButton, showPressed, words } from "./page.js";

/** @typedef {[hertz: number, startsAt: number, seconds: number]} Note */

/** @type {Record<"snap" | "push" | "win", Note[]>} */
const tunes = {
  snap: [[1320, 0, 0.04], [880, 0.02, 0.08]],
  push: [[196, 0, 0.1], [294, 0, 0.05]],
  win: [[523, 0.1, 0.5], [659, 0.22, 0.5], [784, 0.34, 0.5], [1047, 0.46, 0.9]],
};
const [loudness, attack] = [0.12, 0.004];

/** @type {AudioContext | undefined} */
let audio;
/** Browsers refuse sound, with a warning, until the visitor has done something. */
let hasBeenTouched = false;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (hasBeenTouched = true), { once: true, capture: true });
}

const isMuted = () => recall("muted", false);

/** @param {AudioContext} context @param {Note} note */
function sound(context, [hertz, startsAt, seconds]) {
  const start = context.currentTime + startsAt;
  const [tone, volume] = [new OscillatorNode(context, { frequency: hertz }), new GainNode(context, { gain: 0 })];
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + attack)
    .exponentialRampToValueAtTime(loudness / 100, start + seconds);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** @param {Note[]} notes */
export function playNotes(notes) {
  if (isMuted() || !hasBeenTouched || !("AudioContext" in window)) {
    return;
  }
  const [context, askedAt] = [(audio ??= new AudioContext()), performance.now()];
  // A browser may hold sound back for long, and what was missed must not come all at once.
  context.resume().then(() => performance.now() - askedAt < 500 && notes.forEach((note) => sound(context, note)))
    .catch(() => null);
}

/** @param {keyof tunes} name */
export const playSound = (name) => playNotes(tunes[name]);

export function muteButton() {
  const button = iconButton("sound", words.mute, () => {
    keep("muted", !isMuted());
    show();
  });
  function show() {
    button.replaceChildren(icon(isMuted() ? "sound-off" : "sound"));
    showPressed(button, isMuted());
  }
  show();
  return button;
}
