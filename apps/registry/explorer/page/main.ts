import {
  buildClientSchema,
  type FormattedExecutionResult,
  getIntrospectionQuery,
  type GraphQLSchema,
  type IntrospectionQuery,
  parse,
  print,
  validate,
} from 'graphql';
import { EXAMPLES } from './examples.js';
import { schemaView } from './schema-view.js';

const field = (id: string): HTMLInputElement => document.getElementById(id) as HTMLInputElement;
const messageOf = (error: unknown): string => (error as Error).message;

let schema: GraphQLSchema | undefined;

async function send<T>(query: string, variables?: unknown): Promise<FormattedExecutionResult<T>> {
  const token = field('token').value.trim();
  const response = await fetch('graphql', {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ query, variables }),
  });
  return (await response.json()) as FormattedExecutionResult<T>;
}

async function run(): Promise<void> {
  try {
    const answer = await send(
      field('query').value,
      JSON.parse(field('variables').value.trim() || '{}'),
    );
    field('answer').textContent = JSON.stringify(answer, null, 2);
  } catch (error) {
    field('answer').textContent = messageOf(error);
  }
}

async function loadSchema(): Promise<void> {
  const answer = await send<IntrospectionQuery>(getIntrospectionQuery()).catch(() => undefined);
  if (answer?.data) schema = buildClientSchema(answer.data);
  showSchema();
  showProblems();
}

function showSchema(): void {
  const view = schema ? schemaView(schema, location.hash) : ['Enter a token to see the schema.'];
  field('schema').replaceChildren(...view);
}

function showProblems(): void {
  try {
    const query = parse(field('query').value);
    field('problems').textContent = (schema && validate(schema, query)[0]?.message) ?? '';
  } catch (error) {
    field('problems').textContent = messageOf(error);
  }
}

function showExample(): void {
  const example = EXAMPLES.find(({ title }) => title === field('examples').value);
  if (!example) return;
  field('query').value = print(parse(example.query));
  field('variables').value = JSON.stringify(example.variables, null, 2);
  showProblems();
}

field('examples').append(...EXAMPLES.map(({ title }) => new Option(title)));
field('examples').addEventListener('change', showExample);
field('query').addEventListener('input', showProblems);
field('token').addEventListener('input', () => void loadSchema());
field('run').addEventListener('click', () => void run());
addEventListener('hashchange', showSchema);
addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (key === 'Enter' && (ctrlKey || metaKey)) void run();
});
showExample();
void loadSchema();
