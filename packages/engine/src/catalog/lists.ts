/** Lists of whole numbers, end to end in one table. A set may have thousands, and apart each would cost a trip to memory. */
export class Lists {
  /** By list: its first place in `members`, with one more entry at the end. */
  readonly starts: Uint32Array;
  readonly members: Uint32Array;

  constructor(lists: readonly (readonly number[])[]) {
    const starts = (this.starts = new Uint32Array(lists.length + 1));
    lists.forEach((list, at) => (starts[at + 1] = starts[at]! + list.length));
    const members = (this.members = new Uint32Array(starts[lists.length]!));
    lists.forEach((list, at) => list.forEach((member, place) => (members[starts[at]! + place] = member)));
  }

  at(list: number): number[] {
    return [...this.members.subarray(this.starts[list], this.starts[list + 1])];
  }

  sizeOf(list: number): number {
    return this.starts[list + 1]! - this.starts[list]!;
  }

  has(list: number, member: number): boolean {
    for (let at = this.starts[list]!; at < this.starts[list + 1]!; at++) if (this.members[at] === member) return true;
    return false;
  }

  /** Calls `take` with each member of each list. */
  forEach(take: (list: number, member: number) => void): void {
    const { starts, members } = this;
    for (let list = 0, at = 0; at < members.length; list++)
      for (; at < starts[list + 1]!; at++) take(list, members[at]!);
  }
}
