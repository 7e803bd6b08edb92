import { Icon } from '../controls/Icon.tsx';
import { hrefOf } from '../shell/route.ts';

export function BackLink() {
  return (
    <a className="button quiet bare" href={hrefOf('table')} aria-label="All tables" title="All tables">
      <Icon name="back" />
    </a>
  );
}
