import { type GraphQLSchema, isSpecifiedScalarType, printType } from 'graphql';

/** A description, or a word that may name a type. */
const TOKEN = /("""[^]*?"""|\b[A-Z]\w*)/;

/** The definition of the type that the URL's fragment names, with a link for each type in it. */
export function schemaView(schema: GraphQLSchema, fragment: string): (Node | string)[] {
  const type = schema.getType(fragment.slice(1)) ?? schema.getQueryType();
  const text = `Query  Mutation  Subscription\n\n${type ? printType(type) : ''}`;
  return text.split(TOKEN).map((part) => {
    if (part.startsWith('"""')) {
      const textContent = part.slice(3, -3).trim();
      return Object.assign(document.createElement('span'), { className: 'remark', textContent });
    }
    const named = schema.getType(part);
    if (!named || isSpecifiedScalarType(named)) return part;
    return Object.assign(document.createElement('a'), { href: `#${part}`, textContent: part });
  });
}
