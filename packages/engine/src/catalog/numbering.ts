const double = new Float64Array(1);
const words = new Int32Array(double.buffer);

/** Up to this many, moving each member into place is quicker than a call to `sort`. */
const FEW = 24;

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

/** Numbers sets of whole numbers below 2²⁶. The empty set is 0, and not every number stands for a set that was seen. */
export class SetNumbering {
  /** The set being built. Only the first `size` count. */
  readonly members: number[] = [];
  size = 0;
  readonly #steps = new Numbering();

  add(member: number): void {
    this.members[this.size++] = member;
  }

  /** Leaves the members ascending, each once. A set is numbered as its largest member added to the set of the others. */
  number(): number {
    const { members, size } = this;
    if (size > FEW)
      Uint32Array.from(members.slice(0, size))
        .sort()
        .forEach((member, at) => (members[at] = member));
    for (let next = 1; next < size; next++) {
      const member = members[next]!;
      let at = next;
      for (; at > 0 && members[at - 1]! > member; at--) members[at] = members[at - 1]!;
      members[at] = member;
    }
    let [set, kept] = [0, 0];
    for (let at = 0; at < size; at++) {
      if (kept === 0 || members[at] !== members[kept - 1])
        set = this.#steps.of(set * 2 ** 26 + (members[kept++] = members[at]!));
    }
    this.size = kept;
    return set;
  }
}
