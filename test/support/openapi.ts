import { Ajv } from 'ajv';

interface OpenApi {
  paths: Record<string, Record<string, { responses: Record<number, { content?: Json }> }>>;
}
type Json = Record<string, unknown>;
type Answer = { status: number; headers: Headers; body: unknown; text: string };

/** So that a field which the document does not mention fails, though callers must tolerate one. */
function closed(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(closed);
  if (typeof node !== 'object' || node === null) return node;
  const copy = Object.fromEntries(Object.entries(node).map(([name, part]) => [name, closed(part)]));
  if (copy.type === 'object' && copy.properties) copy.additionalProperties ??= false;
  return copy;
}

const pointer = (...steps: string[]) =>
  steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');

/** Gives a function that throws if an answer is not as the OpenAPI document describes it. */
export function answerChecker(document: OpenApi) {
  const ajv = new Ajv({ strict: false, validateFormats: false });
  ajv.addSchema(closed(document) as Json, 'api');
  // A last parameter may hold slashes, as key names do; such a match is the last resort.
  const paths = Object.keys(document.paths).sort((a, b) => b.length - a.length);
  const routes = ['[^/]+', '.+'].flatMap((last) =>
    paths.map((path) => {
      const pattern = path.replace(/\{\w+\}$/, last).replaceAll(/\{\w+\}/g, '[^/]+');
      return { path, pattern: new RegExp(`^${pattern}$`) };
    }),
  );

  return (method: string, url: string, { status, headers, body, text }: Answer) => {
    const verb = method.toLowerCase();
    const [pathname = ''] = url.split('?');
    const type = headers.get('content-type')?.split(';')[0] ?? '';
    const fail = (problem: string) => {
      throw new Error(`${method} ${url.slice(0, 200)}: ${problem}\n${text.slice(0, 500)}`);
    };
    const check = (schema: string) => {
      const validate = ajv.getSchema(`api#/${schema}`)!;
      if (!validate(body)) fail(`differs from /openapi.json: ${JSON.stringify(validate.errors)}`);
    };

    if (status === 500) fail('answered 500');
    if (pathname === '/graphql') return;
    const route = routes.find(
      ({ path, pattern }) => document.paths[path]![verb] && pattern.test(pathname),
    );
    if (!route) {
      if (status >= 400 && verb !== 'head') check('components/schemas/Problem');
      else if (pathname.startsWith('/v1/') && verb !== 'head') fail('is not in /openapi.json');
      return;
    }
    const documented = document.paths[route.path]![verb]!.responses[status]!;
    if (!documented) fail(`status ${status} is not in /openapi.json`);
    if (text === '' && !documented.content) return;
    if (!documented.content?.[type]) fail(`${status} as ${type} is not in /openapi.json`);
    check(
      pointer('paths', route.path, verb, 'responses', String(status), 'content', type, 'schema'),
    );
  };
}
