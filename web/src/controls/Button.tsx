import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

interface Look {
  readonly kind?: 'primary' | 'quiet' | 'danger';
  readonly icon?: IconName;
}

/** `label` names a button that shows only an icon. One that is meant to be tapped in quick runs takes `data-repeats`. */
export function Button({
  kind,
  icon,
  label,
  className,
  children,
  ...rest
}: Look & { label?: string } & ComponentProps<'button'>) {
  const classes = ['button', kind, children === undefined && 'bare', className].filter(Boolean).join(' ');
  return (
    <button type="button" className={classes} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FileButtonProps extends Pick<Look, 'kind'> {
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly children: ReactNode;
  readonly onFiles: (files: File[]) => void;
}

export function FileButton({ kind, children, onFiles, ...rest }: FileButtonProps) {
  return (
    <label className={`button ${kind ?? ''}`}>
      <Icon name="upload" />
      {children}
      <input
        type="file"
        className="unseen"
        {...rest}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // So that the same file, once mended, can be picked again.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
