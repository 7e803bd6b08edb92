import { type ComponentType, lazy } from 'react';
import type { IconName } from '../controls/Icon.tsx';

export interface Screen {
  readonly id: string;
  readonly name: string;
  readonly icon: IconName;
  readonly View: ComponentType;
}

const found = import.meta.glob<{ default: ComponentType }>([
  '../odds/Odds.tsx',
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

export const SCREENS = [
  ...screen('Odds', 'odds'),
  ...screen('Armies', 'armies'),
  ...screen('Referee', 'dice'),
  ...screen('Table', 'table'),
  ...screen('Lab', 'lab'),
  ...screen('Rules', 'rules'),
];
