const double = new Float64Array(1);
const words = new Int32Array(double.buffer);

/** Numbers doubles from 1, in the order in which they are first seen. A `Map` would box every one of them. */
export class Numbering {
  count = 0;
  /** By number. */
  keys = new Float64Array(256);
  #slots = new Int32Array(1024);
  #shift = 22;

  /** The key must be neither `NaN` nor -0. */
  of(key: number): number {
    const slot = this.#slotOf(key);
    return this.#slots[slot] || this.#add(key, slot);
  }

  #slotOf(key: number): number {
    const { keys } = this;
    const slots = this.#slots;
    double[0] = key;
    const mixed = Math.imul(words[0]!, 0x85ebca6b) ^ words[1]!;
    let slot = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> this.#shift;
    while (slots[slot] !== 0 && keys[slots[slot]!] !== key) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  #add(key: number, slot: number): number {
    this.keys[(this.#slots[slot] = ++this.count)] = key;
    if (this.count + 1 === this.keys.length) {
      const keys = new Float64Array(4 * this.keys.length);
      keys.set(this.keys);
      this.keys = keys;
      this.#slots = new Int32Array(4 * this.#slots.length);
      this.#shift -= 2;
      for (let number = 1; number <= this.count; number++) this.#slots[this.#slotOf(keys[number]!)] = number;
    }
    return this.count;
  }
}

/** Numbers sets of whole numbers below 2²⁶, from 1. Not every number stands for a set that was seen. */
export class SetNumbering {
  /** The set being built: its members below 30 as bits, and the others. */
  #bits = 0;
  #large: number[] = [];
  readonly #steps = new Numbering();

  clear(): void {
    this.#bits = 0;
    if (this.#large.length > 0) this.#large = [];
  }

  add(member: number): void {
    if (member < 30) this.#bits |= 1 << member;
    else this.#large.push(member);
  }

  /** A set with large members is numbered as the largest added to the set of the others. */
  number(): number {
    const large = this.#large;
    if (large.length > 1) large.sort((a, b) => a - b);
    let set = this.#steps.of(-1 - this.#bits);
    for (let at = 0; at < large.length; at++) if (at === 0 || large[at] !== large[at - 1]) set = this.#steps.of(set * 2 ** 26 + large[at]!);
    return set;
  }

  /** Ascending, once `number` has been called. */
  members(): number[] {
    const members: number[] = [];
    for (let bits = this.#bits; bits !== 0; bits &= bits - 1) members.push(31 - Math.clz32(bits & -bits));
    for (const member of this.#large) if (member !== members.at(-1)) members.push(member);
    return members.slice(); // Without the room that an array keeps for growing.
  }
}
