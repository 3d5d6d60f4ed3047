export const EXAMPLES = [
  {
    title: 'Interpret labels',
    query: `query ($labels: JSON!) {
      interpret(metadata: $labels) {
        valid values { key status type value unit display } findings { code key message suggestion }
      }
    }`,
    variables: { labels: { 'nvidia.com/gpu.memory': '40960', 'nvidia.com/gpu.count': 'two' } },
  },
  {
    title: 'Look up a key',
    query: '{ key(name: "nvidia.com/gpu.memory") { name type unit description prometheusName } }',
    variables: {},
  },
  {
    title: 'List namespaces',
    query:
      '{ namespaces(first: 20) { nodes { name version description } pageInfo { endCursor } } }',
    variables: {},
  },
];
