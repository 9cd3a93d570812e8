import type { DemoProject } from './catalogue.ts';

/** An invented write-up, from what the catalogue says of the project. */
export function storyOf({ name, title, introduction, repo, tags }: DemoProject): string {
  return `## The idea

${title} began with one sentence on a whiteboard:

> ${introduction}

## How it is built

Most of it is **${repo.language}**. The hard parts were these:

${tags.map((tag) => `- ${tag}`).join('\n')}

\`\`\`sh
git clone https://example.org/${name}.git
cd ${name} && make demo
\`\`\`

## Where it stands

| Step | State |
|---|---|
| A first version on the testnet | Done |
| Ten people using it each week | Under way |
| An outside review | Next |

*This project and its story are part of the demo.*`;
}

export function readmeOf(title: string, description: string): string {
  return `# ${title}

[![Checks](https://example.org/checks.svg)](https://example.org/checks)

${description}

## Trying it

1. Clone the repository.
2. Run \`make demo\`.
3. Read [the design](https://example.org/design) while it starts.
`;
}
