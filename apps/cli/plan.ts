import { type Command } from 'commander';
import { type ApplyResult, type InstallResult, RegistryError, type WriteOptions } from '#client';
import type { Change } from '#core';
import { printChanges } from './changes.js';
import { EXIT } from './failure.js';
import { formatOption } from './help.js';
import { countOf, paint, print, writeJson } from './terminal.js';

export interface PlanOptions extends WriteOptions {
  readonly format: 'text' | 'markdown' | 'json';
}

type Result = ApplyResult & Partial<InstallResult>;

export function withPlanOptions(command: Command): Command {
  return command
    .option('--dry-run', 'print the plan and change nothing; exit 1 if it would be refused')
    .option('--force <reason>', 'accept breaking changes; the reason stays in the history')
    .addOption(formatOption('text', 'markdown', 'json'));
}

/** Prints what a write did, would do, or was refused for. */
export async function printOutcome(write: Promise<Result>, options: PlanOptions): Promise<void> {
  try {
    const result = await write;
    if (options.format === 'json') writeJson(result);
    else printPlan(options, () => printAccepted(result), summaryOf(result));
  } catch (error) {
    if (!(error instanceof RegistryError) || error.code !== 'breaking-change') throw error;
    const { code, message, changes } = error;
    if (options.format === 'json') writeJson({ code, message, changes });
    else printPlan(options, () => printRefused(changes), refusalOf(changes));
    process.exitCode = EXIT.errors;
  }
}

/** In Markdown, users' text stays inside the fence, where nothing is markup. */
function printPlan({ format }: PlanOptions, printBody: () => void, summary: string): void {
  if (format === 'markdown') print('```diff');
  printBody();
  if (format === 'markdown') print('```');
  print();
  print(summary);
}

function printAccepted({ namespaces, warnings, skipped = [] }: Result): void {
  for (const { namespace, version, changes } of namespaces.filter(({ changed }) => changed)) {
    print(paint('bold', namespace), ` (version ${version})`);
    printChanges(changes);
  }
  const unchanged = namespaces.filter(({ changed }) => !changed);
  if (unchanged.length > 0) print(`${countOf(unchanged.length, 'namespace')} unchanged`);
  for (const { namespace, reason } of skipped) {
    print(paint('yellow', 'skipped'), ` ${namespace}: ${reason}`);
  }
  for (const { message } of warnings) print(paint('yellow', 'warning'), `: ${message}`);
}

function printRefused(changes: readonly Change[]): void {
  const byNamespace = new Map<string, Change[]>(changes.map(({ namespace }) => [namespace, []]));
  for (const change of changes) byNamespace.get(change.namespace)?.push(change);
  for (const [namespace, own] of byNamespace) {
    print(paint('bold', namespace));
    printChanges(own);
  }
}

const breakingIn = (changes: readonly Change[]): number =>
  changes.filter(({ breaking }) => breaking).length;

function summaryOf({ changed, dryRun, changes, revision }: Result): string {
  if (!changed) return 'Nothing to change.';
  const forced = breakingIn(changes);
  const tally = countOf(changes.length, 'change') + (forced ? `, ${forced} of them forced` : '');
  return dryRun
    ? `Would apply ${tally}. This was a dry run.`
    : `Applied ${tally}, at revision ${revision}.`;
}

function refusalOf(changes: readonly Change[]): string {
  const tally = countOf(breakingIn(changes), 'breaking change');
  return `Refused: ${tally}. Nothing was applied. To override, add --force REASON.`;
}
