import { createContext } from 'react';
import type { View } from '#ui';

/** What a board shows. It changes once a pan or a zoom has ended, so that labels keep their places during one. */
export const BoardView = createContext<View>({ box: { x: 0, y: 0, width: 0, height: 0 }, pixel: 1 });
