import { isDay } from '../core/config.js';
import { UsageError } from '../core/errors.js';

/** The day by which waivers expire: the one given, or else the present one in UTC. A front end reads it once a run. */
export function readToday(given?: string): string {
  if (given === undefined) return new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
  if (isDay(given)) return given;
  throw new UsageError(`Today's date must be written as YYYY-MM-DD, not "${given}".`);
}
