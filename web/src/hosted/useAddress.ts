import { useEffect, useState } from 'react';

interface Host {
  /** Where other devices reach it. */
  readonly address: string;
  /** Whether this device must give the host's code to begin a game. */
  readonly needsCode: boolean;
}

/** The host that serves this page. It is `null` if that hosts no games, or cannot be reached. */
export function useHost(): Host | null | undefined {
  const [host, setHost] = useState<Host | null>();
  useEffect(() => {
    fetch('host.json')
      .then((response) => response.json())
      .then(
        (said: Host) => setHost(said.address ? said : null),
        () => setHost(null),
      );
  }, []);
  return host;
}

export function useAddress(): string | null | undefined {
  const host = useHost();
  return host && host.address;
}
