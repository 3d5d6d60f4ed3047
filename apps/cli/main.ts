#!/usr/bin/env node
import { reportFailure, watchOutput } from './failure.js';
import { createProgram } from './program.js';

watchOutput();
try {
  const program = await createProgram(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
