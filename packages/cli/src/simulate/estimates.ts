const Z_95 = 1.96;

/** A figure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const rounded = (value: number, middle: number, reach: number): Estimate => {
  const round = (figure: number) => Number(figure.toFixed(4)) + 0;
  return { value: round(value), low: round(middle - reach), high: round(middle + reach) };
};

/** Wilson's interval, which stays sound near 0 and 1. */
export function shareOf(outcomes: readonly boolean[]): Estimate {
  const count = outcomes.length;
  const share = outcomes.filter(Boolean).length / count;
  const pull = Z_95 ** 2 / count;
  const reach = Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / count);
  return rounded(share, (share + pull / 2) / (1 + pull), reach / (1 + pull));
}

export function meanOf(figures: readonly number[]): Estimate {
  const count = figures.length;
  const mean = figures.reduce((a, b) => a + b) / count;
  const variance = figures.reduce((sum, figure) => sum + (figure - mean) ** 2, 0) / (count - 1 || 1);
  return rounded(mean, mean, Z_95 * Math.sqrt(variance / count));
}
