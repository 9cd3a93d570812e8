import type { z } from 'zod';
import type { Endpoint } from '#domain/api/endpoint.ts';
import { errorReply } from '#domain/api/fields.ts';
import manifest from '../../../package.json' with { type: 'json' };
import type { Api } from './api.ts';

const FILE = {
  content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } },
} as const;

const SECURITY: Record<Endpoint['access'], Record<string, string[]>[]> = {
  public: [{}, { token: [] }],
  user: [{ token: [] }],
  organiser: [{ token: ['organiser'] }],
};

const NEEDS_PROOF = 'With the code `needs_proof`: sign in again, and repeat the request';

function json(schema: z.ZodType): { content: Record<string, { schema: z.ZodType }> } {
  return { content: { 'application/json': { schema } } };
}

export function documentEndpoint(api: Api, endpoint: Endpoint): void {
  const { method, path, summary, access, params, query, headers, body, file, reply } = endpoint;
  const content = file ? FILE : body && json(body);
  api.openAPIRegistry.registerPath({
    method: method.toLowerCase() as Lowercase<typeof method>,
    path,
    summary,
    'x-access': access,
    'x-needs-proof': endpoint.needsProof,
    security: SECURITY[access],
    request: { params, query, headers, body: content && { required: true, ...content } },
    responses: {
      200: { description: 'Success', ...json(reply) },
      ...(endpoint.needsProof && { 403: { description: NEEDS_PROOF, ...json(errorReply) } }),
      default: { description: 'A refusal or a failure', ...json(errorReply) },
    },
  });
}

export function serveOpenApi(api: Api): void {
  api.openAPIRegistry.registerComponent('securitySchemes', 'token', {
    type: 'http',
    scheme: 'bearer',
    description: 'The token that signing in returns. Browsers send it as a cookie instead.',
  });
  const info = { title: 'Buildstake', version: manifest.version };
  let document: object | undefined;
  api.get('/api/openapi.json', (c) => {
    document ??= api.getOpenAPI31Document({ openapi: '3.1.0', info });
    return c.json(document);
  });
}
