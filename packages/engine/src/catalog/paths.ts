/** The value at a dotted path. A key that itself holds dots wins over the nested fields of the same spelling. */
export function valueAt(source: unknown, path: string): unknown {
  if (typeof source !== 'object' || source === null) return undefined;
  const fields = source as Record<string, unknown>;
  if (Object.hasOwn(fields, path)) return fields[path];
  for (let dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
    const key = path.slice(0, dot);
    const value = Object.hasOwn(fields, key) ? valueAt(fields[key], path.slice(dot + 1)) : undefined;
    if (value !== undefined) return value;
  }
  return undefined;
}

/** Whether a path is one key, which can be read from a record as it stands. */
export function isPlainKey(path: string): boolean {
  return !path.includes('.') && !(path in Object.prototype);
}
