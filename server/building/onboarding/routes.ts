import { getOnboardingStatus } from '../../domain/api/onboarding.ts';
import type { Api } from '../http/api.ts';
import { serve } from '../http/serve.ts';
import type { Services } from '../services.ts';
import { readOnboardingStatus } from './status.ts';

export function onboardingRoutes(api: Api, { db }: Services): void {
  serve(api, getOnboardingStatus, ({ viewer }) => readOnboardingStatus(db, viewer));
}
