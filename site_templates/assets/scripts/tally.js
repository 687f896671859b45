// Adds up what the engine foresaw of each queued Move. The meters and their limits are its own.

/** A line on where the meters would end, and a warning for each that would pass a limit. */
export function tally(meters, moves) {
  const [changes, warnings] = [[], []];
  for (const [name, title, start, least, fatal] of meters) {
    let level = start;
    let warning;
    for (const { title: move, tolls } of moves) {
      level += tolls[name] ?? 0;
      if (fatal !== null) level = Math.max(level, least);
      if (level < least) warning ??= `You may not have the ${title} for ${move}.`;
      if (fatal !== null && level >= fatal) warning ??= `${move} may bring your ${title} to ${fatal}, and lose you the game.`;
    }
    if (level !== start) changes.push(`${title} from ${start} to ${level}`);
    if (warning) warnings.push(warning);
  }
  return { changes: changes.join(", "), warnings };
}
