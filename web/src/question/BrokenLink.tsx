import { InputError } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Notice, sentence, Trouble } from '../controls/Notice.tsx';
import { hrefOf, navigate } from '../shell/route.ts';

export function BrokenLink({ error }: { error: unknown }) {
  const whole = error instanceof InputError && error.problems.length === 1 && !error.problems[0]!.path?.length;
  return (
    <div className="page narrow">
      <h1>This link cannot be opened</h1>
      {whole ? <Notice kind="error">{sentence(error.problems[0]!.message)}</Notice> : <Trouble error={error} />}
      <p className="muted">Nothing of yours has been changed.</p>
      <div className="row">
        <Button kind="primary" onClick={() => navigate(hrefOf('odds'))}>
          Go to the odds
        </Button>
      </div>
    </div>
  );
}
