import { lazy, type ReactNode, Suspense, use, useState } from 'react';
import { namesIn, onTable, packLink, passagesOf, titleOfFights } from '#ui';
import { Button, FileButton } from '../controls/Button.tsx';
import { Notice, Trouble, Warnings } from '../controls/Notice.tsx';
import { download, shareLink } from '../controls/sharing.ts';
import { Invite } from '../hosted/Invite.tsx';
import { OutcomeBar, OutcomeKey } from '../odds/OutcomeBar.tsx';
import { Intervene, type Matter } from '../playing/Intervene.tsx';
import { gameOnce } from '../question/games.tsx';
import { hrefOf } from '../shell/route.ts';
import { useJob } from '../work/useJob.ts';
import { EarlierFights } from './EarlierFights.tsx';
import { Fighters } from './Fighters.tsx';
import { LastRoll, Log } from './Log.tsx';
import { Prompt } from './Prompt.tsx';
import type { Act } from './referee.thread.ts';
import { Replay } from './Replay.tsx';
import { bookmaker, referee, type View } from './threads.ts';
import { useActs } from './useActs.ts';

const Ground = lazy(() => import('../table/board/Ground.tsx'));

/** For a fight that a host referees: how acts reach it, and what goes round the prompt. */
interface Hosted {
  readonly attempt: (act: Act) => Promise<void>;
  readonly perform: (act: Act) => void;
  readonly refusal: unknown;
  readonly elsewhere: readonly string[];
  readonly isWatching: boolean;
  readonly above: ReactNode;
  readonly below: ReactNode;
}

/** A fight: the roll that is waiting, or its replay once it is over. */
export function Fight({ view, hosted }: { view: View; hosted?: Hosted }) {
  const { link, scenario, waiting, begun, tape } = view;
  const ruleset = use(gameOnce(scenario.game, scenario.system));
  const { attempt, perform, open, restart, refusal } = { ...useActs(link), ...hosted };
  const [matter, setMatter] = useState<Matter>();
  const [sought, setSought] = useState<{ link: string; at: number }>();
  const passages = passagesOf(view.log);
  const over = waiting.kind === 'over';
  const past = sought?.link === link && sought.at < passages.length ? sought.at : undefined;
  const at = past ?? passages.length;
  const position =
    useJob(referee, 'positionAfter', past === undefined ? undefined : [link, past]).value ?? view.position;
  const { value: odds, busy } = useJob(bookmaker, 'oddsAfter', over && past === undefined ? undefined : [link, at]);

  const fights = scenario.fight ?? [];
  const fight = fights.at(-1)!;
  const title = titleOfFights(ruleset, fights);
  const sideOf = (name: string | undefined) => scenario.units.find((unit) => unit.name === name)?.side ?? '';
  const roleOf = (side: string) => (side === sideOf(namesIn(fight, 'attacker')[0]) ? 'attacker' : 'defender');
  const onCorrect = hosted?.isWatching ? undefined : setMatter;
  const telling = { game: ruleset.id, tape, roleOfUnit: (name: string) => roleOf(sideOf(name)), onCorrect };
  // A bystander who has rolled, as for an attack of opportunity, is in the fight too.
  const involved = new Set([
    ...fights.flatMap((each) => [...namesIn(each, 'attacker'), ...namesIn(each, 'defender')]),
    ...[...tape, waiting].flatMap((entry) => ('unit' in entry ? [entry.unit] : [])),
  ]);
  const shares = odds && { ruleset, fights, outcomes: odds.outcomes, trials: odds.trials };
  const question = packLink(scenario);
  const go = (to: number) => setSought({ link, at: to });
  return (
    <div className="page refereeing">
      <div className="row apart page-title">
        <h1>{title}</h1>
        <a className="button" href={hrefOf('odds', [], { q: question })}>
          Change
        </a>
      </div>
      <div className="refereeing-column">
        <div className="stack refereeing-lead">
          {hosted?.above}
          {view.notice && <Notice kind="warning">{view.notice}</Notice>}
          <Prompt
            ruleset={ruleset}
            view={view}
            roleOf={roleOf}
            onDo={perform}
            isElsewhere={!over && hosted?.elsewhere.includes(waiting.side) === true}
            above={!over && <LastRoll passages={passages} telling={telling} />}
          >
            {over && <Replay passages={passages} telling={telling} at={at} onGo={go} />}
            {refusal !== undefined && <Trouble error={refusal} game={ruleset.id} />}
            <div className="prompt-tools">
              <Button
                kind="quiet"
                icon="undo"
                data-repeats
                disabled={!begun || past !== undefined || !onCorrect}
                onClick={() => perform({ do: 'undo' })}
              >
                Undo
              </Button>
              {over ? (
                <Button kind="quiet" icon="play" onClick={() => go(1)}>
                  Replay from the start
                </Button>
              ) : (
                onCorrect && (
                  <>
                    <Button
                      kind="quiet"
                      icon="flag"
                      disabled={waiting.kind !== 'roll'}
                      onClick={() => setMatter({ about: 'next-roll', text: waiting.text })}
                    >
                      Ruling
                    </Button>
                    <Button kind="quiet" icon="play" onClick={() => perform({ do: 'finish' })}>
                      {hosted ? 'Roll the rest of mine' : 'Roll the rest'}
                    </Button>
                  </>
                )
              )}
            </div>
          </Prompt>
          {hosted?.below}
        </div>
        <Fighters
          ruleset={ruleset}
          units={position.units.filter(({ name }) => involved.has(name))}
          roleOf={roleOf}
          onChange={past === undefined && onCorrect ? (unit) => setMatter({ about: 'unit', unit }) : undefined}
        />
        {shares && (
          <section className="card stack" aria-label="Odds from here" aria-busy={busy}>
            <h2>Odds from here</h2>
            <Warnings warnings={odds.warnings} />
            <div className="stack fades">
              <OutcomeBar slim {...shares} />
              <OutcomeKey {...shares} />
            </div>
          </section>
        )}
        <div className="row">
          {begun && !hosted && (
            <Button icon="again" onClick={() => restart(question)}>
              {over ? 'Fight it again' : 'Start again'}
            </Button>
          )}
          <Button icon="link" onClick={() => void shareLink(hrefOf('referee', [], { q: link }))}>
            Copy link
          </Button>
          <Button
            icon="download"
            onClick={() => void referee.run('save', link).then((text) => download(`${title}.json`, text))}
          >
            Save
          </Button>
          {!hosted && <FileButton onFiles={open}>Open</FileButton>}
          {!hosted && !over && <Invite save={() => referee.run('save', link)} />}
        </div>
        {!hosted && <EarlierFights link={link} />}
      </div>
      <div className="refereeing-column">
        {onTable(scenario) && (
          <Suspense fallback={<div className="card ground" />}>
            <Ground ruleset={ruleset} start={scenario} end={view.position} now={position} roleOf={roleOf} />
          </Suspense>
        )}
        <Log passages={passages} telling={telling} over={over} at={past} />
      </div>
      {matter && (
        <Intervene
          matter={matter}
          ruleset={ruleset}
          units={scenario.units}
          rollAt={(index) => referee.run('rollAt', link, index)}
          onAct={attempt}
          onClose={() => setMatter(undefined)}
        />
      )}
    </div>
  );
}
