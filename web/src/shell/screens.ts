import { type ComponentType, lazy } from 'react';
import type { IconName } from '../controls/Icon.tsx';
import { Odds } from '../odds/Odds.tsx';

export interface Screen {
  readonly id: string;
  readonly name: string;
  readonly icon: IconName;
  readonly View: ComponentType;
}

const found = import.meta.glob<{ default: ComponentType }>([
  '../armies/Armies.tsx',
  '../referee/Referee.tsx',
  '../table/Table.tsx',
  '../lab/Lab.tsx',
  '../rules/Rules.tsx',
]);

const screen = (name: string, icon: IconName): Screen[] => {
  const id = name.toLowerCase();
  const load = found[`../${id}/${name}.tsx`];
  return load ? [{ id, name, icon, View: lazy(load) }] : [];
};

export const SCREENS: readonly Screen[] = [
  { id: 'odds', name: 'Odds', icon: 'odds', View: Odds },
  ...screen('Armies', 'armies'),
  ...screen('Referee', 'dice'),
  ...screen('Table', 'table'),
  ...screen('Lab', 'lab'),
  ...screen('Rules', 'rules'),
];
