import { valueAt } from '../catalog/paths.js';
import type { ResolvedSchema } from '../catalog/schema.js';
import { nameOf } from '../catalog/types/set.js';
import { readPoint } from '../context/points.js';

type Fields = Record<string, unknown>;
type Copy = (value: unknown) => unknown;

const scalar: Copy = (value) => (typeof value === 'object' ? null : value);
/** An object under a named path has fields of its own, which the schema does not name. */
const plain: Copy = (value) => (Array.isArray(value) ? value.map((member) => scalar(nameOf(member))) : scalar(value));
const COPIES: Record<string, Copy> = {
  location: (value) => (typeof value === 'object' && readPoint(value)) || plain(value),
  hours: (value) => value,
};

/** Copies a record with only the fields that a schema shows. */
export function namedFieldsOf({
  id,
  title,
  image,
  link,
  text,
  variants,
  attributes,
}: ResolvedSchema): (record: object) => object {
  const sources = [id, title, image, link, text]
    .flat()
    .flatMap((source) => source?.match(/(?<=\{)[^{}]+(?=\})/g) ?? source ?? []);
  const named = new Map<string, Copy>(sources.map((path) => [path, plain]));
  for (const [name, { path = name, unitPath = [], type }] of Object.entries(attributes)) {
    for (const one of [path, unitPath].flat()) named.set(one, COPIES[type] ?? plain);
  }
  // A variant's path may start with the list's.
  for (const [path, copy] of [...named])
    if (path.startsWith(`${variants}.`)) named.set(path.slice(variants!.length + 1), copy);
  const paths = [...named];
  return (record) => {
    const kept: Fields = {};
    for (const [path, copy] of paths) copyPath(record as Fields, kept, path, copy);
    return kept;
  };
}

function copyPath(from: Fields, to: Fields, path: string, copy: Copy): void {
  const put = (key: string, value: unknown) =>
    key === '__proto__'
      ? Object.defineProperty(to, key, { value, enumerable: true, writable: true })
      : (to[key] = value);
  if (Object.hasOwn(from, path)) return void put(path, copy(from[path]));
  for (let dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
    const [key, rest] = [path.slice(0, dot), path.slice(dot + 1)];
    if (!Object.hasOwn(from, key) || valueAt(from[key], rest) === undefined) continue;
    if (!Object.hasOwn(to, key) || !to[key]) put(key, Array.isArray(from[key]) ? [] : {});
    const inner = to[key] as Fields;
    return typeof inner === 'object' ? copyPath(from[key] as Fields, inner, rest, copy) : undefined;
  }
}
