/** A piece of the window's state that survives a restart. Replace `value`; do not mutate it. */
export class Remembered<T> {
  #key: string;
  #value: T;

  constructor(key: string, initial: T) {
    const stored = localStorage.getItem(key);
    this.#key = key;
    this.#value = $state.raw(stored === null ? initial : (JSON.parse(stored) as T));
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    localStorage.setItem(this.#key, JSON.stringify(value));
  }
}
