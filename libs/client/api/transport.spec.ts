import { describe, expect, it } from 'vitest';
import { json, problem, scriptedRegistry } from '../../../test/support/scripted-registry.js';
import { RegistryApi } from './registry-api.js';

describe('the HTTP client', () => {
  it('keeps the path of the URL, trims the token, and escapes names', async () => {
    const { url } = await scriptedRegistry({
      '/behind/proxy/v1/namespaces/a%2Fb%3Fc': (response, request) =>
        json({ seen: request.headers.authorization })(response, request),
    });
    const api = new RegistryApi({ url: `${url}/behind/proxy`, token: 'secret\n' });
    expect(await api.namespace('a/b?c')).toEqual({ seen: 'Bearer secret' });
  });

  it.each(['', '.', '..'])('sends the name %j to no other route', async (id) => {
    const { url, requests } = await scriptedRegistry();
    await expect(new RegistryApi({ url }).revokeToken(id)).rejects.toThrow('cannot be a name');
    expect(requests).toEqual([]);
  });

  it('turns a problem document into a typed error', async () => {
    const changes = [{ namespace: 'acme.io', breaking: true, reason: 'why', example: '1' }];
    const { url } = await scriptedRegistry({
      '/v1/apply': problem(409, 'breaking-change', { changes }),
    });
    await expect(new RegistryApi({ url }).apply([])).rejects.toMatchObject({
      name: 'RegistryError',
      status: 409,
      code: 'breaking-change',
      message: 'it is breaking-change',
      changes,
    });
  });

  it('follows pages', async () => {
    const { url } = await scriptedRegistry({
      '/v1/tokens': (response, request) =>
        json(
          request.url!.endsWith('cursor=next')
            ? { items: [3], nextCursor: null }
            : { items: [1, 2], nextCursor: 'next' },
        )(response, request),
    });
    const items = [];
    for await (const item of new RegistryApi({ url }).tokens()) items.push(item);
    expect(items).toEqual([1, 2, 3]);
  });

  it('times out on an answer that never begins, and on one that never ends', async () => {
    const { url } = await scriptedRegistry({
      '/v1/snapshot': () => {},
      '/v1/apply': (response) => response.write('{'),
    });
    const api = new RegistryApi({ url, timeoutMs: 200 });
    await expect(api.snapshot()).rejects.toMatchObject({ code: 'timeout' });
    await expect(api.apply([])).rejects.toMatchObject({ code: 'timeout' });
  });

  it('takes neither a redirect nor a web page for success', async () => {
    const { url, requests } = await scriptedRegistry({
      '/v1/apply': (response) => response.writeHead(302, { location: '/login' }).end(),
      '/v1/snapshot': (response) => response.end('<html>'),
    });
    const api = new RegistryApi({ url });
    await expect(api.apply([])).rejects.toThrow('a redirect to /login');
    await expect(api.snapshot()).rejects.toMatchObject({ code: 'bad-answer' });
    expect(requests).not.toContain('/login');
  });

  it('names the cause when it cannot connect', async () => {
    const { url, stop } = await scriptedRegistry();
    stop();
    await expect(new RegistryApi({ url }).snapshot()).rejects.toMatchObject({
      code: 'unreachable',
      message: expect.stringContaining('ECONNREFUSED'),
    });
  });

  it.each([
    { url: 'localhost:3000' },
    { url: 'http://me:hunter2@localhost' },
    { url: 'http://localhost', token: 'hunter2\nmore' },
  ])('refuses %j without quoting the secret', (options) => {
    expect(() => new RegistryApi(options)).toThrow(/^(?!.*hunter2).* must /);
  });
});
