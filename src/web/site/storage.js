// The part of Host that keeps texts. Each is stored after the time that it was written, so that both change at once.
"use strict";

const rogueMindStorage = (() => {
  const PREFIX = "rogue-mind/";
  // What the browser would not take. The game goes on from these, and they can be exported.
  const unstored = new Map();

  // Even asking for the storage throws where it is refused.
  const attempt = (action, otherwise) => {
    try {
      return action(localStorage);
    } catch {
      return otherwise;
    }
  };
  const entry = name => unstored.get(name) ?? attempt(storage => storage.getItem(PREFIX + name), null);
  const storedAt = name => parseInt(entry(name)?.slice(0, 20), 10) || 0;
  const storable = () => attempt(storage => storage.length >= 0, false);

  return {
    storable,
    storedAt,
    anyUnstored: () => [...unstored.keys()].some(name => name.startsWith("save")),
    storedNames() {
      const keys = attempt(Object.keys, []).filter(key => key.startsWith(PREFIX));
      return [...new Set([...keys.map(key => key.slice(PREFIX.length)), ...unstored.keys()])];
    },
    stored: name => entry(name)?.replace(/^.*\n/, "") ?? null,
    store(name, text) {
      const stamped = Math.max(Date.now(), storedAt(name) + 1) + "\n" + text;
      if (attempt(storage => storage.setItem(PREFIX + name, stamped) ?? true, false)) {
        unstored.delete(name);
        return "";
      }
      unstored.set(name, stamped);
      return storable() ? "full" : "refused";
    },
    unstore(name) {
      unstored.delete(name);
      attempt(storage => storage.removeItem(PREFIX + name));
    },
  };
})();
