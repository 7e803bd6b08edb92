// Small conveniences, such as the theme. A browser may forbid storage, and then they are simply not remembered.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`affray:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`affray:${key}`, value);
  } catch {
    // Nothing depends on it.
  }
}
