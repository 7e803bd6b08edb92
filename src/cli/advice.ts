import type { Advice } from '../bot/advice.ts';
import { columns } from '../report/plain-text.ts';

const signed = (value: number) => `${value < -0.05 ? '-' : '+'}${Math.abs(value).toFixed(1)}`;

export const adviceLines = (advice: readonly Advice[]): string[] =>
  columns(
    advice.map(({ value, text }) => [signed(value), text]),
    [0],
  );
