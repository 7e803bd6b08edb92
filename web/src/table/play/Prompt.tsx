import { type ReactNode, useState } from 'react';
import { type Asking, colourOf, type WaitingForRoll } from '#ui';
import { Button } from '../../controls/Button.tsx';
import { Cited, RuleLink } from '../../controls/RuleLink.tsx';
import { DiceEntry } from '../../playing/DiceEntry.tsx';
import type { Matter } from '../../playing/Intervene.tsx';
import { hrefOf, navigate } from '../../shell/route.ts';
import { forecasterAt, referee } from '../threads.ts';
import { capital, resultOf } from '../words.ts';
import { Chances, Odds } from './Chances.tsx';
import { useLatest } from './useLatest.ts';
import type { Playback } from './usePlayback.ts';
import type { Table } from './useTableGame.ts';

/** A button beside the prompt's heading. */
function Aside(props: { children: ReactNode; onClick: () => void }) {
  return <Button kind="quiet" className="table-aside" {...props} />;
}

function useForecast({ update, version }: Table) {
  return useLatest(`${version}`, '', () => forecasterAt(update).run('choice')).value;
}

function Choice({ table, asking }: { table: Table; asking: Asking }) {
  const { layout, seating, send } = table;
  const { side, name, rule, text, options, moves } = asking;
  const forecast = useForecast(table);
  const prospects = forecast?.prospects ?? [];
  const differ =
    new Set(prospects.map(({ outcomes }) => outcomes.map(({ chance }) => chance.toFixed(4)).join())).size > 1;
  return (
    <>
      <p>
        {text} <RuleLink game={layout.game} id={rule} />
        {moves && <span className="muted"> Drag them there, or:</span>}
      </p>
      {forecast && !differ && prospects[0]!.outcomes.length > 1 && (
        <Chances layout={layout} forecast={{ ...forecast, prospects: prospects.slice(0, 1) }} />
      )}
      <div className="table-options">
        {options.map(({ label, answer }, index) => (
          <button key={index} type="button" className="table-option" onClick={() => void send('answer', answer)}>
            <span>{capital(label)}</span>
            {differ && <Odds layout={layout} forecast={forecast!} prospect={prospects[index]!} />}
          </button>
        ))}
      </div>
      <Button
        kind="quiet"
        onClick={() => table.seat({ ...seating, asks: { ...seating.asks, [`${side}:${name}`]: false } })}
      >
        Always choose this for me
      </Button>
    </>
  );
}

function Roll({ table, roll, onIntervene }: Pick<PromptProps, 'table' | 'onIntervene'> & { roll: WaitingForRoll }) {
  const { layout, version, send } = table;
  const forecast = useForecast(table);
  return (
    <>
      <Aside onClick={() => onIntervene({ about: 'next-roll', text: roll.text })}>Ruling</Aside>
      <p>
        {roll.text} <RuleLink game={layout.game} id={roll.rule} />
      </p>
      <DiceEntry moment={version} roll={roll} onRoll={(thrown) => void send('roll', thrown)} />
      <Button onClick={() => void send('rollOn')}>Roll the rest on screen</Button>
      {forecast && <Chances layout={layout} forecast={forecast} />}
    </>
  );
}

function Hint({ table: { version, layout, send } }: { table: Table }) {
  const [wanted, setWanted] = useState<number>();
  const { value: hint, fresh } = useLatest(
    `${version}`,
    '',
    wanted === version ? () => referee.run('hint') : undefined,
  );
  if (wanted !== version) return <Aside onClick={() => setWanted(version)}>Suggest</Aside>;
  if (!hint) return <p className="muted small">{fresh ? 'The bot has nothing to suggest.' : 'Thinking…'}</p>;
  return (
    <div className="row apart">
      <p className="small">
        <b>{hint.label}</b>: <Cited game={layout.game} text={hint.reason} />
      </p>
      <Button onClick={() => void send('answer', hint.answer)}>Do that</Button>
    </div>
  );
}

interface PromptProps {
  readonly table: Table;
  readonly playback: Playback;
  /** What a person should do next. */
  readonly wanted: string | undefined;
  /** The line of the log that is being looked back at. */
  readonly past: number | undefined;
  readonly paused: boolean;
  readonly onPause: (paused: boolean) => void;
  readonly onPresent: () => void;
  readonly onIntervene: (matter: Matter) => void;
}

function contentOf({
  table,
  playback,
  past,
  paused,
  onPause,
  onPresent,
  onIntervene,
}: PromptProps): [heading: string, side?: string | undefined, body?: ReactNode] {
  const { layout, update } = table;
  const { prompt } = update;
  const aside = (label: string, onClick: () => void) => <Aside onClick={onClick}>{label}</Aside>;
  if (past !== undefined) return ['Looking back', undefined, aside('Back to the present', onPresent)];
  if (playback.beat) return ['Playing it out…', undefined, aside('Skip', playback.skip)];
  if (prompt.kind === 'over')
    return [
      `Game over: ${resultOf(layout, prompt.outcome)}`,
      layout.sides.find((side) => prompt.outcome === `${side}-wins`),
      aside('New game', () => navigate(hrefOf('table'))),
    ];
  const who = capital(prompt.side);
  if (prompt.kind === 'bot')
    return [
      paused ? `${who} is paused` : `${who} is thinking…`,
      prompt.side,
      aside(paused ? 'Go on' : 'Pause', () => onPause(!paused)),
    ];
  if (prompt.kind === 'elsewhere') return [`Waiting for ${who}`, prompt.side, <p key="waiting">{prompt.text}</p>];
  if (prompt.kind === 'roll')
    return [`${who} to roll`, prompt.side, <Roll key="roll" table={table} roll={prompt} onIntervene={onIntervene} />];
  if (prompt.name === 'action') return [`${who} to act`, prompt.side, <Hint key="hint" table={table} />];
  return [`${who} to choose`, prompt.side, <Choice key="choice" table={table} asking={prompt} />];
}

/** Whom the game is waiting for, and for what. */
export function Prompt(props: PromptProps) {
  const [heading, side, body] = contentOf(props);
  return (
    <div className="table-prompt stack" data-colour={colourOf(props.table.layout.sides, side)}>
      <h2 aria-live="polite">{heading}</h2>
      {props.wanted && <p className="table-wanted">{props.wanted}</p>}
      {body}
    </div>
  );
}
