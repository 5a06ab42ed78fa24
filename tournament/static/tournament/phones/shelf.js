// What a phone keeps through a reload. It is read afresh each time, as other tabs share it.
const PREFIX = "arrowswitch.";
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
// Used once the browser has refused to store something.
const memory = new Map();

export const isForgetful = () => memory.size > 0;

export function read(name, otherwise) {
  try {
    return JSON.parse(memory.get(name) ?? localStorage.getItem(PREFIX + name))?.value ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function write(name, value) {
  const text = JSON.stringify({ value, written: Date.now() });
  try {
    localStorage.setItem(PREFIX + name, text);
    memory.delete(name);
  } catch {
    memory.set(name, text);
  }
}

export function forgetOldEvenings() {
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      if (JSON.parse(localStorage[key]).written < Date.now() - KEPT_MS) localStorage.removeItem(key);
    }
  } catch {
    // Then nothing was stored.
  }
}

// crypto.randomUUID is missing on plain HTTP.
export const randomKey = () =>
  [...crypto.getRandomValues(new Uint8Array(12))].map((n) => n.toString(16).padStart(2, "0")).join("");
