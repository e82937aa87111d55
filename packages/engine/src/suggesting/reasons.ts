import { amountOf, type Attribute } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Preference } from '../preferences/preference.js';
import type { Cover } from './covers.js';
import { binCount, endsOf, meetsSlot, slotPreference } from './hidden.js';
import { isContrary } from './leaning.js';
import { MOST_REASONS } from './offers.js';
import type { Round } from './strategy.js';

/** Names what each pick of one view offers: nothing that a candidate meets, and nothing twice. */
export class Reasons {
  readonly #catalog: Catalog;
  readonly #candidates: readonly number[];
  readonly #named: { attribute: Attribute; slot: number }[] = [];

  constructor({ catalog, candidates }: Round) {
    this.#catalog = catalog;
    this.#candidates = candidates;
  }

  /** The likeliest first. */
  take(row: number, covers: readonly Cover[]): Preference[] {
    const news = covers
      .flatMap((cover) => {
        const slot = this.#slotFor(row, cover);
        return slot === undefined ? [] : { ...cover, slot };
      })
      .sort((a, b) => b.chance - a.chance)
      .filter(
        (cover, place) => place === 0 || 'label' in cover || !isContrary(this.#catalog, cover.attribute, cover.isLower),
      );
    const major = news.filter(({ attribute }) => !attribute.schema.minor);
    const taken = (major.length > 0 ? major : news).filter(
      ({ chance }, place, [likeliest]) => place < MOST_REASONS && chance >= likeliest!.chance / 8,
    );
    this.#named.push(...taken);
    return taken.map(({ attribute, slot }) => slotPreference(attribute, slot));
  }

  /** A stretch of thresholds is named after the middle one of its round edges, or else the next that the row meets. */
  #slotFor(row: number, cover: Cover): number | undefined {
    if ('label' in cover) return cover.label;
    const { attribute, isLower, until } = cover;
    const bins = binCount(attribute);
    const slots = Array.from({ length: bins }, (_, bin) => (isLower ? bin : 2 * bins - 1 - bin)).filter(
      (slot) =>
        meetsSlot(attribute, slot, row) &&
        !this.#candidates.some((candidate) => meetsSlot(attribute, slot, candidate)) &&
        !this.#named.some((named) => named.attribute === attribute && named.slot === slot),
    );
    const own = amountOf(attribute, row);
    const within = slots.filter((slot) => Math.abs(endsOf(attribute, slot)[0] - own) < Math.abs(until - own));
    return slots[(within.length - 1) >> 1] ?? slots[0];
  }
}
