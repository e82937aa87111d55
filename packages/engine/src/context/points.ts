import { isBlank } from '../catalog/fold.js';
import type { Rows } from '../catalog/rows.js';
import type { AttributeSchema } from '../catalog/schema.js';
import { number } from '../catalog/types/number.js';
import { isRecord } from '../errors.js';

export interface Point {
  lat: number;
  lon: number;
}

/** By row, in degrees. `NaN` where it is not stated. */
export interface Points {
  lats: Float64Array;
  lons: Float64Array;
  /** Where the rows at hand are only some of a catalog's: points that stand for all. */
  sample?: Points;
}

export const EARTH_RADIUS_M = 6_371_009;
const RADIANS = Math.PI / 180;
export const METRES: Record<string, number> = { m: 1, km: 1000, mi: 1609.344 };

/** Reads `{lat, lon}` and its usual spellings, "47.8, 13.04", or as GeoJSON has it, `[lon, lat]` or a Point. */
export function readPoint(raw: unknown): Point | undefined {
  if (isRecord(raw) && Array.isArray(raw.coordinates)) return middleOf(raw.coordinates);
  const pair: unknown[] = isRecord(raw)
    ? [raw.lat ?? raw.latitude, raw.lon ?? raw.lng ?? raw.longitude]
    : typeof raw === 'string'
      ? raw.split(',')
      : Array.isArray(raw)
        ? [raw[1], raw[0]]
        : [];
  const [lat = NaN, lon = NaN] = pair.map((part) => number.read(part, {}));
  return pair.length === 2 && Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? { lat, lon } : undefined;
}

/** A Point itself, or the middle of the box around a line or an outline. */
function middleOf(coordinates: unknown[]): Point | undefined {
  const corners = typeof coordinates[0] === 'number' ? [coordinates] : nestedLists(coordinates);
  const points = corners.flatMap((corner) => readPoint(corner) ?? []);
  const middle = (part: keyof Point) =>
    (points.reduce((a, b) => Math.min(a, b[part]), 180) + points.reduce((a, b) => Math.max(a, b[part]), -180)) / 2;
  return points.length > 0 ? { lat: middle('lat'), lon: middle('lon') } : undefined;
}

/** A MultiPolygon, the deepest geometry, has its corners three lists down. */
function nestedLists(lists: unknown[], depth = 3): unknown[] {
  return lists.flatMap((list) =>
    depth > 1 && Array.isArray(list) && Array.isArray(list[0]) ? nestedLists(list, depth - 1) : [list],
  );
}

export function readPoints(name: string, schema: AttributeSchema, rows: Rows, misread: unknown[]): Points {
  const columns = [schema.path ?? name].flat().map((path) => rows.valuesAt(path));
  const [lats, lons] = [0, 1].map(() => new Float64Array(rows.count).fill(NaN)) as [Float64Array, Float64Array];
  for (let row = 0; row < rows.count; row++) {
    const parts = columns.map((column) => column[row]);
    if (parts.every(isBlank)) continue;
    const point = readPoint(
      parts.length === 1 ? parts[0] : parts.map((part) => number.read(part, { decimal: schema.decimal })).reverse(),
    );
    if (!point) misread.push(parts.length === 1 ? parts[0] : parts);
    // Exports write 0, 0 for a place that they could not find.
    else if (point.lat !== 0 || point.lon !== 0) [lats[row], lons[row]] = [point.lat, point.lon];
  }
  return { lats, lons };
}

/** By row: metres along the globe, by the haversine formula. */
export function distancesFrom(from: Point, { lats, lons }: Points): Float64Array {
  const cosine = Math.cos(from.lat * RADIANS);
  return lats.map((lat, row) => {
    const north = Math.sin(((lat - from.lat) * RADIANS) / 2);
    const east = Math.sin(((lons[row]! - from.lon) * RADIANS) / 2);
    return (
      2 *
      EARTH_RADIUS_M *
      Math.asin(Math.min(1, Math.sqrt(north * north + cosine * Math.cos(lat * RADIANS) * east * east)))
    );
  });
}
