const row = (name, ...figures) =>
  console.log(`  ${name.padEnd(32)}${figures.map((text) => text.padStart(11)).join('')}`);

/** Prints the results, then each ratio whose two sides were run. */
export function printResults(title, results, ratios) {
  console.log(`\n${title}`);
  row('', 'CPU', 'Wall', 'Peak');
  for (const [name, { cpu, wall, megabytes }] of results) {
    row(name, `${cpu.toFixed(3)} s`, `${wall.toFixed(3)} s`, megabytes ? `${megabytes.toFixed(0)} MB` : 'unknown');
  }
  for (const [ours, theirs] of ratios.filter((pair) => pair.every((name) => results.has(name)))) {
    const formatRatio = (kind) => (results.get(ours)[kind] / results.get(theirs)[kind]).toPrecision(3);
    console.log(`  ${ours} / ${theirs}: ${formatRatio('cpu')} in CPU time, ${formatRatio('wall')} in wall time`);
  }
}
