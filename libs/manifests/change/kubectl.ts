import { type Edit, jsonPointer, type PatchOperation, toJsonPatch } from '../objects/edit.js';
import { groupOf, type KubeObject, textAt, valueAt } from '../objects/object.js';

const VERBS = { labels: 'label', annotations: 'annotate' };

/** One word to a POSIX shell, whatever the text holds. */
function shellWord(text: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/**
 * The commands that make the edits to a live object, or undefined if it has no name. Each fails
 * rather than overwrite: `label` and `annotate` by their nature, a patch by testing first.
 */
export function kubectlCommands(object: KubeObject, edits: readonly Edit[]): string[] | undefined {
  const name = textAt(object, 'metadata', 'name');
  if (!name) return undefined;
  const namespace = textAt(object, 'metadata', 'namespace');
  const group = groupOf(object);
  const type = object.kind.toLowerCase() + (group && `.${group}`);
  const command = (verb: string, own: string[], rest: string[]): string => {
    const options = [...(namespace ? [`--namespace=${namespace}`] : []), ...own];
    const operands = [type, name, ...rest];
    // After `--`, no name or key can pass for an option.
    const words = operands.some((operand) => operand.startsWith('-'))
      ? [...options, '--', ...operands]
      : [...operands, ...options];
    return ['kubectl', verb, ...words].map(shellWord).join(' ');
  };

  const commands = Object.entries(VERBS).flatMap(([field, verb]) => {
    const operands = edits
      .filter(({ path }) => path[0] === 'metadata' && path[1] === field)
      .flatMap(operandsOf);
    return operands.length > 0 ? [command(verb, [], operands)] : [];
  });
  const deeper = edits.filter(({ path }) => path[0] !== 'metadata');
  if (deeper.length === 0) return commands;
  const tests = deeper.map(({ path }): PatchOperation => ({
    op: 'test',
    path: jsonPointer(path),
    value: valueAt(object, path),
  }));
  const patch = JSON.stringify([...tests, ...toJsonPatch(deeper)]);
  return [...commands, command('patch', ['--type=json', '--patch', patch], [])];
}

function operandsOf(edit: Edit): string[] {
  const added =
    edit.op === 'add' || edit.op === 'rename' ? [`${edit.key}=${String(edit.value)}`] : [];
  return edit.op === 'add' ? added : [...added, `${edit.path.at(-1)}-`];
}
