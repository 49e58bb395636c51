const order = (letters) => ({ order: Array.from(letters, (letter: string) => letter.charCodeAt(0) - 65) });

export const tempting = {
  'minding the standing cars but not the far ends': order('CBFADGE'),
  'minding the far ends but not the standing cars': order('AFECBDG'),
  'the right order backward': order('GDABECF'),
};

export const alsoRight = { 'E first': order('EFCBADG'), 'E second': order('FECBADG') };
