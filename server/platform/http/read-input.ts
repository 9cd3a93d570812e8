import type { z } from 'zod';
import type { Endpoint } from '#domain/api/endpoint.ts';
import { problem, refusalBehind } from '#domain/api/problem.ts';
import type { Refusal } from '#domain/refusals/refusal.ts';
import type { Room } from '../heavy-work.ts';
import type { ApiContext } from './api.ts';
import { type Fault, refuseField, refuseFields } from './api-error.ts';
import { readFile } from './read-file.ts';

type Part = 'params' | 'query' | 'headers' | 'body';

export type Input<E extends Endpoint> = {
  [P in Part]: E extends Record<P, infer Schema> ? z.output<Schema> : undefined;
} & { file: E extends { file: true } ? Buffer : undefined };

/** Parses each part of the request by its schema, or throws a 400 that names every bad field. */
export async function readInput<E extends Endpoint>(
  c: ApiContext,
  endpoint: E,
  room: Room,
): Promise<Input<E>> {
  const { params, query, headers, body } = endpoint;
  const faults: Fault[] = [];

  function parse(part: Part, schema: z.ZodType, value: unknown): unknown {
    const result = schema.safeParse(value, { error: (issue) => problem(refusalFor(issue)) });
    for (const { path, message } of result.error?.issues ?? []) {
      faults.push([
        path.filter((key) => typeof key === 'string').join('.') || part,
        refusalBehind(message),
      ]);
    }
    return result.data;
  }

  const input = {
    params: params && parse('params', params, c.req.param()),
    query: query && parse('query', query, pick(query, c.req.query.bind(c.req))),
    headers: headers && parse('headers', headers, pick(headers, c.req.header.bind(c.req))),
    body: body && parse('body', body, await readJson(c)),
  };
  if (faults.length > 0) throw refuseFields(faults);
  return { ...input, file: endpoint.file && (await readFile(c, room)) } as Input<E>;
}

async function readJson(c: ApiContext): Promise<unknown> {
  try {
    return await c.req.json();
  } catch {
    throw refuseField('body', 'bad_json');
  }
}

/** An optional field that is sent empty, as in `?cursor=`, counts as not sent. */
function pick(schema: z.ZodObject, read: (name: string) => string | undefined): object {
  return Object.fromEntries(
    Object.entries<z.ZodType>(schema.shape).flatMap(([name, field]) => {
      const value = read(name);
      const absent = value === undefined || (value === '' && field.safeParse(undefined).success);
      return absent ? [] : [[name, value]];
    }),
  );
}

function refusalFor(issue: z.core.$ZodRawIssue): Refusal {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'required' : { code: 'wrong_type', type: issue.expected };
    case 'invalid_value':
      return { code: 'not_one_of', options: issue.values.map(String) };
    case 'too_big':
      return { code: 'too_big', max: Number(issue.maximum) };
    case 'too_small':
      return { code: 'too_small', min: Number(issue.minimum) };
    default:
      return 'invalid';
  }
}
