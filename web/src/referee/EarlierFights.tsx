import { KeptList } from '../controls/KeptList.tsx';
import { Fold } from '../forms/Fold.tsx';
import { gameName } from '../question/games.tsx';
import { hrefOf } from '../shell/route.ts';
import { discard, saving } from '../store/database.ts';
import { putDown, useOtherFights } from './fights.ts';

export function EarlierFights({ link }: { link: string }) {
  const fights = useOtherFights(link);
  if (fights.length === 0) return undefined;
  const items = fights.map((fight) => ({
    ...fight,
    about: gameName(fight.game),
    note: fight.over ? (fight.ending ?? 'Over') : 'Unfinished',
    href: hrefOf('referee', [], { q: fight.link }),
    onDelete() {
      putDown(fight.link);
      saving(discard('fights', fight, fight.title));
    },
  }));
  return (
    <div className="card folds">
      <Fold title="Earlier fights" note={String(fights.length)}>
        <KeptList items={items} />
      </Fold>
    </div>
  );
}
