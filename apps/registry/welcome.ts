const EXAMPLE = { metadata: { 'nvidia.com/gpu.memory': '40960' }, include: ['display'] };

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** For a person at a terminal. The command reads the token's file, so no secret is printed. */
export function welcome(url: string, tokenFile: string): string {
  return `
labeltype is ready at ${url} (the console; reference: /docs and /graphiql). Try:

  curl ${quoted(`${url}/v1/interpret`)} -H "Authorization: Bearer $(cat ${quoted(tokenFile)})" -H 'Content-Type: application/json' -d ${quoted(JSON.stringify(EXAMPLE))}

`;
}
