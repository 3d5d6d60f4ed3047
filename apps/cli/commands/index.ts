import type { Command } from 'commander';

interface CommandFile {
  /** Gives the command its description, arguments, options, examples and action. */
  define(command: Command): void;
}

/** In the order that help lists them. Only the file of the command that runs is loaded. */
export const COMMANDS: Record<string, () => Promise<CommandFile>> = {
  // Run it.

  // Work on manifests.

  // Read schemas.

  // Manage a registry.

  // Keep its data.
};
