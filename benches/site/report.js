/**
 * @param {number[]} values
 * @param {number} share
 */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** @param {number} value */
export const milliseconds = (value) => `${value < 10 ? Number(value.toPrecision(2)) : Math.round(value)} ms`;

/** @param {(string | number)[][]} rows The first is the header. */
export function printTable([header, ...rows]) {
  for (const row of [header, header.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}
