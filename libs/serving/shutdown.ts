/**
 * Runs `stop` once, on the first request to end, and then exits. Later signals are ignored:
 * under `npm start`, Ctrl-C arrives twice, from the terminal and from npm.
 */
export function stopOnSignal(stop: () => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  const begin = (): void => {
    stopping ??= stop().then(() => process.exit(0));
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, begin);
}
