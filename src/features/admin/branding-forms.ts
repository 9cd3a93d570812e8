import type { Brand, EditBase, ReplyOf } from '#domain/api/types.ts';
import { brandImagePath, INFO_PAGES, type InfoPage, PRODUCT_NAME } from '#domain/contest/brand.ts';
import { IMAGE_TYPES } from '#domain/feed/post.ts';
import { VERBATIM } from '#src/actions/basic/forms/form.tsx';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { api } from '#src/queries/server.ts';
import { uploadChosen } from './upload-chosen.ts';

export type Branding = ReplyOf<'GET /api/branding'>;
type Sponsor = Brand['sponsors'][number];

const ROUTE = 'PATCH /api/admin/branding';
const FILE = { type: 'file', accept: IMAGE_TYPES.join() };

export const IMAGES = {
  logo_id: { title: 'Logo', use: 'The app’s icon. A square of 512 px or more works best.' },
  hero_id: { title: 'Hero image', use: 'A wide strip above the title. Its middle is shown.' },
};

function show(saved: EditBase, name: string): string {
  const text = String(saved[name] ?? '');
  return text && name.endsWith('_id') ? brandImagePath(text) : text;
}

function textForm(saved: Branding, form: Pick<DialogForm, 'title' | 'description' | 'fields'>) {
  return {
    ...form,
    edited: { saved, show },
    action: 'Edit',
    confirm: 'Save',
    done: 'Branding saved.',
    send: (texts, _file, own, base) => own.call(ROUTE, { body: { ...texts, base } }),
  } satisfies DialogForm;
}

export function lookForm(saved: Branding): DialogForm {
  return textForm(saved, {
    title: 'Edit the name and colour',
    description: 'They show on every page, in the installed app, in link previews and in mail.',
    fields: [
      { name: 'name', label: 'Name', placeholder: PRODUCT_NAME, hint: 'A short one fits best.' },
      {
        ...VERBATIM,
        name: 'accent',
        label: 'Accent colour',
        hint: 'Such as #0a66c2. Each theme darkens or lightens it until it is readable.',
      },
    ],
  });
}

export function pageForm(saved: Branding, page: InfoPage): DialogForm {
  return textForm(saved, {
    title: `Edit the ${INFO_PAGES[page]} page`,
    description: 'It is linked under the hero. Empty it to take it away.',
    fields: [{ name: page, label: 'Text', rows: 14, hint: 'Markdown, without HTML or images.' }],
  });
}

export function imageForms(saved: Branding, name: keyof typeof IMAGES): (DialogForm | false)[] {
  const { title, use } = IMAGES[name];
  const choose: DialogForm = {
    title: `Choose the ${title.toLowerCase()}`,
    description: use,
    fields: [{ ...FILE, name, label: 'Image', required: true }],
    edited: { saved, show },
    action: 'Choose',
    confirm: 'Save',
    done: `${title} saved.`,
    async send(_texts, file, own, base) {
      await own.call(ROUTE, { body: { [name]: file && (await uploadChosen(own, file)), base } });
    },
  };
  const remove: DialogForm = {
    title: `Remove the ${title.toLowerCase()}?`,
    description: 'To bring it back, choose its file again.',
    action: 'Remove',
    done: `${title} removed.`,
    send: () => api.call(ROUTE, { body: { [name]: null } }),
  };
  return [choose, !!saved[name] && remove];
}

export function sponsorForm(sponsor?: Sponsor): DialogForm {
  return {
    title: sponsor ? `Edit ${sponsor.name}` : 'Add a sponsor',
    description: 'Sponsors are listed under the hero, in the order in which they were added.',
    fields: [
      { name: 'name', label: 'Name', required: true },
      { name: 'link', label: 'Link', inputMode: 'url' },
      { ...FILE, name: 'logo_id', label: 'Logo', hint: 'It is shown on white, beside the name.' },
    ],
    edited: sponsor && { saved: sponsor, show },
    action: sponsor ? 'Edit' : 'Add sponsor',
    confirm: 'Save',
    done: 'Sponsor saved.',
    async send({ name, link }, file, own, base) {
      const body = { link, logo_id: file && (await uploadChosen(own, file)) };
      await (sponsor
        ? own.call('PATCH /api/admin/sponsors/{id}', {
            params: { id: sponsor.id },
            body: { ...body, name, base },
          })
        : own.call('POST /api/admin/sponsors', { body: { ...body, name: name ?? '' } }));
    },
  };
}

export function deleteSponsorForm({ id, name }: Sponsor): DialogForm {
  return {
    title: `Delete ${name}?`,
    description: 'It cannot be brought back.',
    action: 'Delete',
    done: 'Sponsor deleted.',
    send: () => api.call('DELETE /api/admin/sponsors/{id}', { params: { id } }),
  };
}
