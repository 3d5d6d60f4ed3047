import { createParamDecorator } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiConsumes } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';

const Documents = createParamDecorator(
  (_: unknown, context) => context.getArgByIndex<FastifyRequest>(0).body ?? [],
);

/** The documents in a JSON or YAML body, as `parseSchemaText` gives them: `1.10` keeps its text. */
export function SchemaBody(): ParameterDecorator {
  return (controller, method = '', index) => {
    const handler = Object.getOwnPropertyDescriptor(controller, method) ?? {};
    RouteConfig({ takes: 'schema' })(controller, method, handler);
    ApiConsumes('application/json', 'application/yaml')(controller, method, handler);
    Documents()(controller, method, index);
  };
}
