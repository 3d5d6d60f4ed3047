// Prometheus' text format. prom-client would hold an object for each series and write them all in
// one turn of the event loop, so the two large metrics are written here.

export function header(name: string, help: string): string {
  return `# HELP ${name} ${help}\n# TYPE ${name} gauge\n`;
}

export function labelsText(labels: Readonly<Record<string, string>>): string {
  return Object.entries(labels)
    .map(([name, value]) => `${name}="${value.replace(/[\\"\n]/g, escape)}"`)
    .join();
}

export function sampleText(name: string, labels: string, value: number): string {
  return `${name}{${labels}} ${String(value).replace('Infinity', 'Inf')}\n`;
}

function escape(character: string): string {
  return character === '\n' ? '\\n' : `\\${character}`;
}
