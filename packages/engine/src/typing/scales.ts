import type { Attribute, NumberAttribute } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { denoise } from '../catalog/scale.js';
import { isPrice } from '../catalog/schema.js';
import { unitOf } from '../catalog/types/units.js';
import type { Figure } from './pieces.js';

export const isScale = (attribute: Attribute): attribute is NumberAttribute =>
  attribute.kind === 'number' && attribute.schema.type !== 'ordinal';

export function priceOf({ attributes }: Catalog): NumberAttribute | undefined {
  return attributes.find((one): one is NumberAttribute => one.kind === 'number' && isPrice(one.schema));
}

/** The figure in an attribute's own unit, if it can be a value of that attribute at all. */
export function amountOn({ schema }: NumberAttribute, { amount, kind, unit }: Figure): number | undefined {
  if (schema.type === 'time' && kind === 'plain' && !unit && amount <= 24) return amount * 60;
  if ((schema.type === 'time' || schema.type === 'date' || kind === 'time' || kind === 'date') && schema.type !== kind)
    return undefined;
  if (!unit) return amount;
  const [from, to] = [unitOf(unit), unitOf(schema.unit ?? '')];
  return from.kind === to.kind ? denoise((amount * from.size) / to.size) : undefined;
}

/** The attribute that a figure is about where none is named. Nothing, rather than a guess among equals. */
export function likeliestScale(catalog: Catalog, figure: Figure): NumberAttribute | undefined {
  const price = priceOf(catalog);
  if (figure.kind === 'money') return price && isScale(price) ? price : undefined;
  const able = catalog.attributes.filter(isScale).filter((scale) => amountOn(scale, figure) !== undefined);
  const isUsual = (scale: NumberAttribute, reach: number) => {
    const { low, spread } = scale.scale;
    return (
      Math.abs(amountOn(scale, figure)! - low - spread / 2) <= spread * reach &&
      amountOn(scale, figure)! >= Math.min(low, scale.scale.min) / 2
    );
  };
  if (figure.unit || figure.kind !== 'plain') return able.find((scale) => isUsual(scale, 1)) ?? able[0];
  const year = able.find(({ schema }) => schema.comparatives?.[0] === 'older');
  if (year && figure.scale === 1 && figure.amount >= 1800 && figure.amount <= 2100) return year;
  const fitting = able.filter((scale) => scale.schema.type === 'number' && isUsual(scale, 2));
  return price && fitting.includes(price) ? price : fitting.length === 1 ? fitting[0] : undefined;
}
