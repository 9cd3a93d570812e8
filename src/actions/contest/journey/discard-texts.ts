export const DISCARD_TEXTS = {
  title: 'Discard this draft?',
  description: 'What you typed and did not save will be lost.',
  action: 'Discard',
};
