/** Whether two pieces of plain data are alike, with their keys in one order. */
export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
