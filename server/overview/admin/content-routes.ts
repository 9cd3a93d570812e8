import * as endpoints from '#domain/api/admin-content.ts';
import { addTag, readTags, removeTag, setAward } from '#server/building/projects/given-tags.ts';
import { audited } from '#server/contest/audit/audit.ts';
import { readAllPrograms } from '#server/contest/programs/read-programs.ts';
import { removeProgram } from '#server/contest/programs/write-programs.ts';
import type { Api, Viewer } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { addTopic, removeTopic } from './labels.ts';
import { changePageTexts, turnSwitch } from './page-settings.ts';
import { addProgram, changeProgram } from './programs.ts';

export function contentRoutes(api: Api, services: Services): void {
  const { db, wallClock } = services;
  const writer = (viewer: Viewer) => ({ userId: viewer.id, wallNow: wallClock.now() });

  serve(api, endpoints.editPageTexts, (call) =>
    audited(services, call, (tx) => changePageTexts(tx, call.body)),
  );
  serve(api, endpoints.setSwitch, (call) =>
    audited(services, call, (tx) => turnSwitch(tx, call.params.name, call.body.on)),
  );

  serve(api, endpoints.getAllPrograms, ({ query }) => readAllPrograms(db, query));
  serve(api, endpoints.createProgram, (call) =>
    audited(services, call, (tx) => addProgram(tx, call.body, writer(call.viewer))),
  );
  serve(api, endpoints.editProgram, ({ params, ...call }) =>
    audited(services, call, (tx) => changeProgram(tx, params.id, call.body, writer(call.viewer))),
  );
  serve(api, endpoints.deleteProgram, (call) =>
    audited(services, call, (tx) => removeProgram(tx, call.params.id)),
  );

  serve(api, endpoints.getTags, async () => ({ data: await readTags(db) }));
  serve(api, endpoints.createTag, (call) => audited(services, call, (tx) => addTag(tx, call.body)));
  serve(api, endpoints.deleteTag, (call) =>
    audited(services, call, (tx) => removeTag(tx, call.params.id)),
  );
  serve(api, endpoints.awardTag, ({ params, ...call }) =>
    audited(services, call, (tx) => setAward(tx, params.id, params.tag_id, call.body.given)),
  );

  serve(api, endpoints.createTopic, (call) =>
    audited(services, call, (tx) => addTopic(tx, call.body)),
  );
  serve(api, endpoints.deleteTopic, (call) =>
    audited(services, call, (tx) => removeTopic(tx, call.query.name)),
  );
}
