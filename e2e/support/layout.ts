/** Runs in the page. Names what is wider than its box, and texts or lines that are drawn over each other. */
export async function layoutFaults(fontSize = '') {
  document.documentElement.style.setProperty('font-size', fontSize);
  // Whatever listens for a resize has heard it by the next frame.
  await new Promise(requestAnimationFrame);
  scrollTo(0, 0);

  const faults = [...document.querySelectorAll('html, .card, [role=dialog], dd')]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => {
      const { left, right } = box.getBoundingClientRect();
      const cause = [...box.querySelectorAll('*')].findLast((part) => {
        const edges = part.getBoundingClientRect();
        return edges.width > 1 && (edges.right > right || edges.left < left);
      });
      return `${box.scrollWidth - box.clientWidth} px too wide: ${(cause?.parentElement ?? box).outerHTML.slice(0, 300)}`;
    });

  const root =
    [...document.querySelectorAll('[role=dialog]')].at(-1) ??
    document.querySelector('#root') ??
    document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (texts.nextNode()) {
    const { parentElement: parent, data: text } = texts.currentNode;
    if (
      !text.trim() ||
      !parent.checkVisibility({ opacityProperty: true, contentVisibilityAuto: true }) ||
      parent.closest('[inert], svg')
    )
      continue;
    // What floats is meant to cover what scrolls, and what is clipped is not drawn.
    let layer = root;
    const clips = [];
    for (let at = parent; at && at !== root && layer === root; at = at.parentElement) {
      const { position, overflowX, overflowY } = getComputedStyle(at);
      if (overflowX !== 'visible' || overflowY !== 'visible')
        clips.push(at.getBoundingClientRect());
      if (position === 'fixed' || position === 'sticky' || at.role === 'tooltip') layer = at;
    }
    const range = new Range();
    range.selectNode(texts.currentNode);
    const drawn = [...range.getClientRects()];
    const [leading, size] = ['lineHeight', 'fontSize'].map((name) =>
      Number.parseFloat(getComputedStyle(parent)[name]),
    );
    if (leading <= size && drawn[0]?.top < drawn.at(-1)?.top)
      faults.push(`The lines of “${text}” touch`);
    for (const line of drawn) {
      const [most, least] = [Math.max, Math.min].map(
        (pick) => (side) => pick(...[line, ...clips].map((box) => box[side])),
      );
      // A line's box is taller than its letters.
      const inset = line.height / 4;
      lines.push({
        text,
        parent,
        layer,
        left: most('left'),
        right: least('right'),
        top: most('top') + inset,
        bottom: least('bottom') - inset,
      });
    }
  }
  for (const [place, a] of lines.entries()) {
    for (const b of lines.slice(place + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.layer === b.layer && a.parent !== b.parent && across > 2 && down > 2)
        faults.push(`“${a.text}” is under “${b.text}”`);
    }
  }
  return [...new Set(faults)];
}
