import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { STAKES_STAY } from '#domain/text/messages.ts';
import { Form } from '#src/actions/basic/forms/form.tsx';
import { api } from '#src/queries/server.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { outdated$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';

const placeResource = replyTo('GET /api/passport/github/place/', {});

/** Shown to someone who has proved a GitHub account that another wallet's account has. */
export function LostWallet(): ReactNode {
  const request = useResource(placeResource).value?.request;
  if (!request?.wallet || !['proved', 'asked'].includes(request.state)) return null;

  async function ask(body: { note: string }): Promise<void> {
    await api.call('POST /api/passport/github/place/', { body });
    outdated$.next();
  }

  return (
    <section
      aria-label={t('Lost wallet')}
      className="mt-3 grid grid-cols-1 gap-3 rounded-xl border p-3"
    >
      <p role="status" className="wrap-anywhere">
        {request.state === 'asked'
          ? t(
              'You have asked for the place of {login}. This page will show the organiser’s answer.',
              { login: request.login },
            )
          : t(
              '{login} belongs to the wallet {address}. If you have lost it, an organiser can move your projects, scores and prize credit to this account.',
              { login: request.login, address: shortAddress(request.wallet) },
            )}
      </p>
      <p className="text-muted">{STAKES_STAY}</p>
      {request.state === 'proved' && (
        <Form
          fields={{
            note: {
              label: t('What happened?'),
              hint: t('Optional. Only organisers see it.'),
              rows: 2,
            },
          }}
          action={t('Ask to move my place')}
          onSubmit={ask}
        />
      )}
    </section>
  );
}
