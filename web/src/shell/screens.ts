import { type ComponentType, lazy } from 'react';
import type { IconName } from '../controls/Icon.tsx';
import { Odds } from '../odds/Odds.tsx';

export interface Screen {
  readonly id: string;
  readonly name: string;
  readonly icon: IconName;
  readonly View: ComponentType;
}

export const SCREENS: readonly Screen[] = [
  { id: 'odds', name: 'Odds', icon: 'odds', View: Odds },
  { id: 'armies', name: 'Armies', icon: 'armies', View: lazy(() => import('../armies/Armies.tsx')) },
  { id: 'referee', name: 'Referee', icon: 'dice', View: lazy(() => import('../referee/Referee.tsx')) },
  { id: 'table', name: 'Table', icon: 'table', View: lazy(() => import('../table/Table.tsx')) },
  { id: 'lab', name: 'Lab', icon: 'lab', View: lazy(() => import('../lab/Lab.tsx')) },
  { id: 'rules', name: 'Rules', icon: 'rules', View: lazy(() => import('../rules/Rules.tsx')) },
];

export const BACKUP: Screen = {
  id: 'backup',
  name: 'Backup',
  icon: 'backup',
  View: lazy(() => import('../backup/Backup.tsx')),
};
