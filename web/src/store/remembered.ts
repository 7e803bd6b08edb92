// Small conveniences, in local storage. A browser may forbid it, and then they are simply not remembered.

/**
 * A released key keeps its meaning. A value of a new form takes a new key, and its reader falls back on the old one:
 * `recall('new') ?? converted(recall('old'))`. Links carry their own version, and are migrated as they are opened.
 */
type Key =
  /** `light`, `dark`, or nothing to follow the device. */
  | 'theme'
  /** The id of the game last used. */
  | 'game'
  /** A link to the question last asked of a game. */
  | `question:${string}`
  /** A link to the fight that is being refereed, or nothing. */
  | 'fight'
  /** What the lab was last asked about a game, as the parameters of its address and its `tab`. */
  | `lab:${string}`;

const PREFIX = 'affray:1:';

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // Nothing depends on it.
  }
}
