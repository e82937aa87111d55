import type { Point } from '@pref-search/engine';

const PATIENCE_MS = 15_000;
const FRESH_MS = 60_000;

/** The visitor's position. It is asked for only after a tap, and lives nowhere but here and in the engine's context. */
export class Locator {
  position: Point | undefined;
  status: 'asking' | 'failed' | undefined;

  /** Resolves to whether the browser gave a position. */
  async ask(asking: () => void): Promise<boolean> {
    this.status = 'asking';
    asking();
    const answer = await new Promise<GeolocationPosition>((resolve, reject) =>
      navigator.geolocation.getCurrentPosition(resolve, reject, { timeout: PATIENCE_MS, maximumAge: FRESH_MS }),
    ).catch(() => undefined);
    if (answer) this.position = { lat: answer.coords.latitude, lon: answer.coords.longitude };
    this.status = answer ? undefined : 'failed';
    return answer !== undefined;
  }
}
