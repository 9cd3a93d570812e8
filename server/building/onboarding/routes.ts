import { getOnboardingStatus } from '#domain/api/onboarding.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readOnboardingStatus } from './status.ts';

export function onboardingRoutes(api: Api, { db }: Services): void {
  serve(api, getOnboardingStatus, ({ viewer }) => readOnboardingStatus(db, viewer));
}
