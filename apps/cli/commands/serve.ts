import type { Command } from 'commander';
import { examples } from '../help.js';

const SETTINGS = `
Settings, from the environment:
  PORT, LABELTYPE_HOST     where to listen (3000, 127.0.0.1)
  DATABASE_URL             PostgreSQL; without it, the embedded database
  LABELTYPE_DATA_DIR       the embedded database's folder (./data)
  LABELTYPE_ADMIN_TOKEN    needed with PostgreSQL; embedded, one is written to the data folder
  LABELTYPE_PUBLIC_READ    true lets callers with no token act as readers
  LABELTYPE_CATALOG        none keeps a new registry empty (all)
  LABELTYPE_TLS_CERT, LABELTYPE_TLS_KEY   PEM files; serve HTTPS
  LABELTYPE_LOG_LEVEL      debug, info, warn or error (info)`;

export function define(command: Command): void {
  command
    .description('Run the registry')
    .addHelpText('after', SETTINGS)
    .addHelpText(
      'after',
      examples(
        'labeltype serve',
        'DATABASE_URL=postgresql://db/labeltype LABELTYPE_ADMIN_TOKEN=… labeltype serve',
      ),
    )
    .action(async () => {
      // graphql-js and others read this as they load, and run slow checks without it.
      process.env.NODE_ENV ??= 'production';
      const { serve } = await import('../../registry/serve.js');
      await serve(process.env);
    });
}
