import './rank.css';
import { use } from 'react';
import { isRecord, overriding } from '#ui';
import { Icon } from '../controls/Icon.tsx';
import { Select, Switch } from '../controls/inputs.tsx';
import { Notice } from '../controls/Notice.tsx';
import { SparseGrid } from '../forms/FieldInput.tsx';
import { Fold } from '../forms/Fold.tsx';
import { fieldsWhere, summaryOf, type Values } from '../forms/values.ts';
import { gameOnce } from '../question/games.tsx';
import { hrefOf, setParams, useRoute } from '../shell/route.ts';
import { useStored } from '../store/database.ts';
import type { StoredArmy } from '../store/records.ts';
import { Results } from './Results.tsx';

function settingsIn(param: string | null): Values {
  try {
    const set: unknown = JSON.parse(param ?? '{}');
    return isRecord(set) ? set : {};
  } catch {
    return {};
  }
}

const change = (changes: Parameters<typeof setParams>[0]) => setParams(changes, { replace: true });

/** An army's units and loadouts against another's, by what they do for their points. */
export default function Rank({ army, armies }: { army: StoredArmy; armies: readonly StoredArmy[] }) {
  const [ruleset, { params }, rules] = [use(gameOnce(army.game, army.system)), useRoute(), useStored('house-rules')];
  const rivals = armies.filter(({ game, units }) => game === army.game && units.length > 0);
  const theirs =
    rivals.find(({ id }) => id === params.get('against')) ?? rivals.find(({ id }) => id !== army.id) ?? army;
  const unit = army.units.find(({ name }) => name === params.get('unit'));
  const units = unit ? [unit] : army.units;
  const hasUpgrades = units.some(({ upgrades }) => upgrades?.length);
  // A whole catalogue has hundreds of loadouts, which a phone should be asked for.
  const loadouts = hasUpgrades && (params.get('loadouts') ?? (unit ? 'yes' : 'no')) === 'yes';
  const set = settingsIn(params.get('set'));
  const keys = overriding(fieldsWhere(ruleset.fields.fight, (_, { kind }) => !['unit', 'list', 'text'].includes(kind)));
  const { options = {}, traits = [] } = rules?.find(({ id }) => id === army.game) ?? {};
  return (
    <div className="page rank">
      <div className="row army-head">
        <a className="button bare quiet" href={hrefOf('armies', [army.id])} aria-label={`Back to ${army.name}`}>
          <Icon name="back" />
        </a>
        <h1 className="grow">What is worth its points</h1>
      </div>
      <section className="card stack" aria-label="What to rank">
        <div className="rank-lists">
          <Select
            label="Rank"
            value={unit?.name ?? ''}
            options={[
              { value: '', label: `All of ${army.name}` },
              ...army.units.map(({ name }) => ({ value: name, label: name })),
            ]}
            onChange={(name) => change({ unit: name, loadouts: undefined, view: undefined })}
          />
          <Select
            label="Against"
            value={theirs.id}
            options={rivals.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(against) => change({ against })}
          />
        </div>
        {rivals.length < 2 && (
          <Notice>
            <p>
              This is your only army for {ruleset.name}, so it meets itself.{' '}
              <a href={hrefOf('armies')}>Import another.</a>
            </p>
          </Notice>
        )}
        {hasUpgrades && (
          <Switch
            label="Try each upgrade too"
            value={loadouts}
            onChange={(on) => change({ loadouts: on ? 'yes' : 'no' })}
          />
        )}
        {Object.keys(keys).length > 0 && (
          <Fold title="Circumstances" note={summaryOf(keys, set).join(' · ')}>
            <SparseGrid fields={keys} values={set} onChange={(next) => change({ set: JSON.stringify(next) })} />
          </Fold>
        )}
      </section>
      {rules && (
        <Results mine={army} units={units} theirs={theirs} terms={{ loadouts, set, houseRules: { options, traits } }} />
      )}
    </div>
  );
}
