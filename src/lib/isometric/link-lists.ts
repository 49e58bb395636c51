import { withRoom } from './grow.ts';

export const NO_LINK = 0;

/** A linked list of integers for each row of a table, all in three typed arrays. */
export class LinkLists {
  first: Int32Array;
  next: Int32Array;
  values: Int32Array;
  private links = NO_LINK + 1;

  constructor(rows: number, expectedLinks: number) {
    this.first = new Int32Array(rows);
    this.next = new Int32Array(expectedLinks);
    this.values = new Int32Array(expectedLinks);
  }

  prepend(row: number, value: number): void {
    this.relink(row, this.create(value));
  }

  insertAfter(link: number, value: number): void {
    const added = this.create(value);
    this.next[added] = this.next[link];
    this.next[link] = added;
  }

  /** Puts a link that is no longer needed where it was at the head of a row's list. */
  relink(row: number, link: number): void {
    this.next[link] = this.first[row];
    this.first[row] = link;
  }

  dropFirst(row: number): void {
    this.first[row] = this.next[this.first[row]];
  }

  private create(value: number): number {
    if (this.links >= this.next.length) {
      this.next = withRoom(this.next, this.links + 1);
      this.values = withRoom(this.values, this.links + 1);
    }
    this.values[this.links] = value;
    return this.links++;
  }
}
