export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** By nearest rank. */
export const percentile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1];

export const median = (values) => percentile(values, 0.5);

/** Each field's median over several runs. */
export const medians = (runs) =>
  Object.fromEntries(Object.keys(runs[0]).map((field) => [field, median(runs.map((run) => run[field]))]));
