import { InputError } from '#ui';

/** Gives back what is wrong with the input, for a screen to show. */
export function attempt<Value>(work: () => Value): Value | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
