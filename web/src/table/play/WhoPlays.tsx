import { Button } from '../../controls/Button.tsx';
import { Notice } from '../../controls/Notice.tsx';
import type { Table } from './useTableGame.ts';

/** Neither a link nor a file says who was playing. */
export function WhoPlays({ table: { layout, seating, seat } }: { table: Table }) {
  return (
    <Notice title="Who plays this game?">
      <div className="table-tools">
        {layout.sides.toReversed().map((side) => (
          <Button key={side} onClick={() => seat({ ...seating, bots: { [side]: 'bot' } })}>
            The bot plays {side}
          </Button>
        ))}
        <Button onClick={() => seat(seating)}>Only people</Button>
      </div>
    </Notice>
  );
}
