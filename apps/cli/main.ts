#!/usr/bin/env node
import { reportFailure } from './failure.js';
import { createProgram } from './program.js';
import { ignoreClosedPipes } from './terminal.js';

ignoreClosedPipes();
try {
  const program = await createProgram(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
