import type { Row } from './rows.js';
import type { Stage } from './stage.js';

/** Measures one thing. It throws if an answer is wrong, or `Skipped` if it cannot run here. */
export type Scenario = (stage: Stage) => Promise<Row[]>;

/** Scenarios that share their servers, and a table. */
export interface Group {
  readonly title: string;
  /** Servers get one core, and the load another. */
  readonly pinned?: boolean;
  readonly scenarios: Readonly<Record<string, Scenario>>;
}

/** Says what this machine lacks. */
export class Skipped extends Error {}

/** For a part that the rest of its scenario can do without. */
export async function unlessSkipped<T>(start: () => Promise<T>): Promise<T | Skipped> {
  try {
    return await start();
  } catch (error) {
    if (error instanceof Skipped) return error;
    throw error;
  }
}
