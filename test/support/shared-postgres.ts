import { startPostgres } from './postgres.js';

/** One throw-away server for a whole run. Each registry that a test starts gets a database on it. */
export default async function setUp() {
  const postgres = await startPostgres();
  process.env.TEST_DATABASE_URL = postgres.url;
  return () => postgres.stop();
}
