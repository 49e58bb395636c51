/** A stand-in for localStorage that holds `room` characters. */
export function fakeStorage(room = Infinity) {
  const items = new Map<string, string>();
  const size = (map) => [...map].flat().join('').length;
  return {
    items,
    room,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (size(new Map(items).set(key, text)) > this.room) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}
