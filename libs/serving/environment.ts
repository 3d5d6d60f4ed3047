export type Environment = Readonly<Record<string, string | undefined>>;

/** Stops a start. Its message is one line that begins with the setting's name. */
export class SettingError extends Error {
  constructor(setting: string, problem: string) {
    super(`${setting} ${problem}`);
  }
}

/**
 * A blank variable counts as unset, as Compose and Helm leave them. Surrounding space is dropped:
 * a Secret made from a file usually ends in a newline.
 */
export function settingOf(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

/** The first choice is the default. */
export function choiceOf<const T extends string>(
  env: Environment,
  name: string,
  choices: readonly [T, ...T[]],
): T {
  const text = settingOf(env, name) ?? choices[0];
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  if (choice !== undefined) return choice;
  throw new SettingError(name, `must be one of ${choices.join(', ')}, not ${JSON.stringify(text)}`);
}
