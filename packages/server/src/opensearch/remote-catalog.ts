import { Excerpt, firstRows, type ItemRef, type Selection } from '@pref-search/engine/store';
import { failure } from './cluster.js';
import type { Inquiry } from './inquiry.js';
import { RemoteSelection } from './remote-selection.js';

/** A cycle takes about six. */
const MOST_RUNS = 30;

/** The rows that have been fetched so far. Whatever concerns the others is asked of the cluster. */
export class RemoteCatalog extends Excerpt {
  inquiry!: Inquiry;

  override select(): Selection {
    return new RemoteSelection(this, firstRows(this.rowCount), this.inquiry.shelf.filters);
  }

  override findRow(ref: ItemRef): number | undefined {
    const row = super.findRow(ref);
    if (row === undefined || this.inquiry.hasVariants) this.inquiry.askFor(ref);
    return row;
  }
}

/** Runs `work` until it has all that it asks for. `empty` has no rows, and is shared, so that it keeps its vocabulary. */
export async function inquire<Result>(
  empty: RemoteCatalog,
  inquiry: Inquiry,
  work: (catalog: RemoteCatalog) => Result,
): Promise<Result> {
  let catalog = empty;
  for (let run = 0; run < MOST_RUNS; run++) {
    if (inquiry.rows.size > catalog.rowCount) catalog = new RemoteCatalog(inquiry.shelf.digest, inquiry.rows.values());
    catalog.inquiry = inquiry;
    try {
      const result = work(catalog);
      if (!inquiry.isWaiting) return result;
    } catch (error) {
      if (!inquiry.isWaiting) throw error;
    }
    await inquiry.fetch();
  }
  throw failure({ type: 'rows are missing' });
}
