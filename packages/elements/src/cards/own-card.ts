export type CardRenderer = (card: unknown) => unknown;
