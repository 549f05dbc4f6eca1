// What the browser remembers. Where it refuses to, as in some private tabs, that lasts as long as the page.

const unsaved = new Map();

export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    unsaved.set(key, value);
  }
}
