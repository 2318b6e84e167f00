/**
 * Makes `shown` like `fresh` with the fewest changes, so that focus and typed text stay and only what is new moves.
 * @param {Element} shown
 * @param {Element} fresh
 */
export function morph(shown, fresh) {
  for (const name of shown.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }

  let place = shown.firstChild;
  for (const wanted of Array.from(fresh.childNodes)) {
    let found = place;
    while (found && identity(found) !== identity(wanted)) found = found.nextSibling;
    if (!found) {
      shown.insertBefore(wanted, place);
      continue;
    }
    removeUpTo(place, found);
    place = found.nextSibling;
    if (found instanceof Element && wanted instanceof Element) morph(found, wanted);
    else if (found.nodeValue !== wanted.nodeValue) found.nodeValue = wanted.nodeValue;
  }
  removeUpTo(place, null);
}

/**
 * Two nodes are the same thing if their tags, their `data-id` and their first classes are.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-id")} ${node.classList[0]}`;
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} end
 */
function removeUpTo(first, end) {
  while (first && first !== end) {
    const next = first.nextSibling;
    first.remove();
    first = next;
  }
}
