// The other half of `web/build/table-code.ts`.
type Real = (...args: unknown[]) => unknown;

let loaded: readonly Real[] | undefined;
let wasMissed = false;

export function fill(functions: readonly Real[]): void {
  loaded = functions;
}

function real(index: number): Real {
  if (loaded) return loaded[index]!;
  wasMissed = true;
  throw new Error('The code for a table was used before "virtual:table-code" was loaded.');
}

/** Acts as a function or class of the table's code, once that is loaded. */
export const standIn = (index: number): unknown =>
  new Proxy(function () {}, {
    apply: (_, self, args) => Reflect.apply(real(index), self, args),
    construct: (_, args, kind) => Reflect.construct(real(index), args, kind) as object,
    get: (_, key) => Reflect.get(real(index), key),
  });

/** Does work that may need a table. If it does, whatever came of the first try is dropped. */
export async function withTableCode<Result>(work: () => Result): Promise<Result> {
  wasMissed = false;
  try {
    const result = work();
    if (!wasMissed) return result;
  } catch (error) {
    if (!wasMissed) throw error;
  }
  await import('virtual:table-code');
  return work();
}
