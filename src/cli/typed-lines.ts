/** Lines as they are typed or piped in, until the input ends: by Ctrl-D or Ctrl-C, on a terminal. */
export async function* typedLines(prompt = '> '): AsyncGenerator<string> {
  const { createInterface } = await import('node:readline');
  const terminal = process.stdin.isTTY;
  const lines = createInterface({ input: process.stdin, output: process.stderr, terminal, prompt });
  try {
    if (terminal) lines.prompt();
    for await (const line of lines) {
      yield line.trim();
      if (terminal) lines.prompt();
    }
    if (terminal) process.stderr.write('\n');
  } finally {
    lines.close();
  }
}

export const isQuit = (line: string): boolean => /^(?:quit|exit)$/i.test(line);
